import "../analyses/wide-simd.ts";
import { descriptiveCoupling } from "@commissure/science/connectome/coupling";
import { pairCount } from "@commissure/science/connectome/triangle";
import type { Blocks } from "@commissure/science/network-measures/blocks";
import { connectivity } from "@commissure/science/network-measures/connectivity";
import {
  type Measures,
  moduleMeasures,
  neighbourhoodMeasures,
  normalisedMeasures,
  pathMeasures,
  type ThinnedGraph,
  thinnedGraph,
} from "@commissure/science/network-measures/topology";
import { concatenate } from "@commissure/science/statistics/descriptive";
import type { Task } from "../jobs/task.ts";
import { type Family, isSwept, measuresOf } from "./catalogue.ts";
import { type MeasureSettings, risingDensities } from "./settings.ts";

export interface Measuring {
  families: Family[];
  settings: MeasureSettings;
  blocks: Blocks;
  /** One row per visit, in the chosen modality and, for coupling, in the other one. */
  matrices: Partial<Record<"sc" | "fc", Float32Array>>;
}

/** One array per family: its measures in the catalogue's order, for each density in turn. */
function measureVisit({ families, settings, blocks, matrices }: Measuring, visit: number): Float32Array[] {
  const size = blocks.ofRegion.length;
  const matrix = (modality: "sc" | "fc"): Float32Array =>
    (matrices[modality] as Float32Array).subarray(visit * pairCount(size), (visit + 1) * pairCount(size));
  const densities = families.some(isSwept) ? risingDensities(settings) : [];
  const graphs = densities.map((density) =>
    thinnedGraph(matrix(settings.modality), size, density, settings.weighted),
  );
  const swept = (measure: (graph: ThinnedGraph) => Measures) => (): Measures[] => graphs.map(measure);
  const compute: Record<Family, () => Measures[]> = {
    connectivity: () => [{ ...connectivity(matrix(settings.modality), blocks) }],
    coupling: () => [{ coupling: Float64Array.from(descriptiveCoupling(matrix("sc"), matrix("fc"), size)) }],
    paths: swept(pathMeasures),
    neighbourhood: swept(neighbourhoodMeasures),
    modules: swept((graph) => moduleMeasures(graph, blocks.ofRegion)),
    nulls: swept((graph) => normalisedMeasures(graph, settings.nulls)),
  };
  return families.map((family) => {
    const values = compute[family]().flatMap((level) => measuresOf(family).map((name) => level[name]));
    return new Float32Array(
      concatenate(values.map((value) => (typeof value === "number" ? [value] : value))),
    );
  });
}

export const measureTask: Task<Measuring, { first: number; end: number }, Float32Array[][]> = {
  name: "measures/visits",
  run: (shared, { first, end }, report) =>
    Array.from({ length: end - first }, (_, at) => {
      report(at / (end - first));
      return measureVisit(shared, first + at);
    }),
};
