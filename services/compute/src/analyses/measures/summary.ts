import type { Layer } from "@commissure/graph-db/model";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import { observedMean, outcomeMeans } from "@commissure/science/edge-model/outcomes";
import { finiteValues, mean, standardDeviation } from "@commissure/science/statistics/descriptive";
import { isSwept, MEASURES, type MeasureName } from "../../measures/catalogue.ts";
import type { VisitMeasures } from "../../measures/kept.ts";
import { stackRows } from "../../models/outcomes.ts";

interface Spread {
  mean: number;
  sd: number;
}

/** One measure across the visits. A regional measure's whole-brain value is its mean over regions. */
export interface MeasureSummary extends Spread {
  name: MeasureName;
  description: string;
  /** At each density; empty for a measure of the full matrix. */
  sweep: (Spread & { density: number })[];
  /** The mean of each region or block over the visits; null for a whole-brain measure. */
  map: Float64Array | null;
}

/** The artifact `measures`. */
export interface MeasuresResult {
  atlasId: string;
  modality: Layer;
  blocks: string[];
  measures: MeasureSummary[];
}

/** One measure's values for each visit. */
export interface Measured {
  name: MeasureName;
  areas: Outcomes;
  whole: Float64Array;
  /** The whole-brain values at each density. */
  levels: Float64Array[];
}

export function collect(
  measures: VisitMeasures,
  name: MeasureName,
  visitCount: number,
  densities: number[],
): Measured {
  const perVisit = (value: (visit: number) => number): Float64Array =>
    new Float64Array(visitCount).map((_, visit) => value(visit));
  const rows = Array.from({ length: visitCount }, (_, visit) => measures.area(name, visit));
  const swept = isSwept(MEASURES[name].family) ? densities : [];
  return {
    name,
    areas: stackRows(rows),
    whole: perVisit((visit) => observedMean(rows[visit])),
    levels: swept.map((_, level) => perVisit((visit) => observedMean(measures.at(name, visit, level)))),
  };
}

function spreadOf(values: Float64Array): Spread {
  const present = finiteValues(values);
  return { mean: mean(present), sd: standardDeviation(present) };
}

export function summarise({ name, areas, whole, levels }: Measured, densities: number[]): MeasureSummary {
  return {
    name,
    description: MEASURES[name].description,
    ...spreadOf(whole),
    sweep: levels.map((values, level) => ({ density: densities[level], ...spreadOf(values) })),
    map: MEASURES[name].shape === "whole" ? null : outcomeMeans(areas),
  };
}
