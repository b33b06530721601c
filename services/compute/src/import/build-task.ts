import type { FilledMeasurement } from "@commissure/graph-db/measurements";
import type { NetworkDraft } from "@commissure/graph-db/model";
import { correlateSeries } from "@commissure/science/connectome/correlation";
import { strongestPerRegion } from "@commissure/science/connectome/thinning";
import { convertFc } from "../data/matrices.ts";
import type { Task } from "../jobs/task.ts";
import { connectomeEdges } from "../networks/draft.ts";
import { type PreparedScan, readValues } from "./prepared.ts";

const EDGES_PER_REGION = 5;

export interface VisitToBuild {
  scans: PreparedScan[];
  /** The visit's stored SC or FC, where the other is being added. */
  storedMatrix?: PreparedScan;
}

export interface BuiltVisit {
  measurements: FilledMeasurement[];
  network?: NetworkDraft;
}

interface Shared {
  atlasId: string;
  regionCount: number;
}

function visitNetwork(scans: FilledMeasurement[], { atlasId, regionCount }: Shared): NetworkDraft {
  const [sc, fc] = ["sc", "fc"].map((layer) => scans.find(({ kind }) => kind === layer));
  const r = fc?.values.slice();
  if (fc && r) convertFc(r, fc.measure, "r");
  const meanings = [
    sc && `SC: ${sc.measure}.`,
    fc && "FC: Pearson's r.",
    sc && fc && "COUPLING: Spearman's correlation of a region's non-zero SC with its FC.",
  ];
  return {
    name: "Strongest edges",
    kind: "visit",
    rule: `In each layer, every region's ${EDGES_PER_REGION} strongest positive edges.`,
    weightMeaning: meanings.filter(Boolean).join(" "),
    atlasId,
    edges: connectomeEdges({ sc: sc?.values, fc: r }, regionCount, (triangle) =>
      strongestPerRegion(triangle, regionCount, EDGES_PER_REGION),
    ),
  };
}

export const isMatrix = ({ kind }: { kind: string }): boolean => kind === "sc" || kind === "fc";

/** Derives FC from time series, and thins each visit's matrices into its network. */
export const buildVisits: Task<Shared, VisitToBuild[], BuiltVisit[]> = {
  name: "import-build",
  local: true,
  run(shared, visits): BuiltVisit[] {
    const fill = ({ measurement, values }: PreparedScan): FilledMeasurement => ({
      ...measurement,
      values: measurement.derived
        ? correlateSeries(readValues(values), shared.regionCount)
        : readValues(values),
    });
    return visits.map(({ scans, storedMatrix }) => {
      const measurements = scans.map(fill);
      const matrices = [...measurements, ...(storedMatrix ? [fill(storedMatrix)] : [])];
      return {
        measurements,
        network: measurements.some(isMatrix) ? visitNetwork(matrices, shared) : undefined,
      };
    });
  },
};
