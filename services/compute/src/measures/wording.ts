import { counted, rounded } from "../models/wording.ts";
import type { VisitMeasures } from "./kept.ts";
import { type MeasureSettings, risingDensities } from "./settings.ts";

export const MEASURE_CITATION =
  "Rubinov M, Sporns O (2010). Complex network measures of brain connectivity: uses and interpretations. NeuroImage 52:1059-1069.";

export function sweepMethods(settings: MeasureSettings): string {
  const densities = risingDensities(settings).map((density) => `${rounded(100 * density)}%`);
  const matrices =
    settings.modality === "fc" ? "FC matrix (Fisher z, without negative weights)" : "SC matrix";
  const area =
    densities.length > 1
      ? ", and summarised as the area under the curve divided by the range of densities"
      : "";
  return `Graph measures (Rubinov and Sporns, 2010) were computed on the ${settings.weighted ? "weighted" : "binary"} graph of each ${matrices}, thinned to the strongest ${densities.join(", ")} of pairs${area}.`;
}

/** Graphs that fall short of a density differ in density, and most measures follow it. */
export function sparsenessNotes(
  measures: VisitMeasures,
  visitCount: number,
  settings: MeasureSettings,
): string[] {
  const densities = risingDensities(settings);
  const level = densities.findLastIndex((density) => density < 1);
  if (level < 0) return [];
  const reached = Array.from({ length: visitCount }, (_, visit) => measures.at("density", visit, level)[0]);
  const short = reached.filter((density) => density < densities[level] - 0.005);
  if (short.length === 0) return [];
  const sparsest = rounded(short.reduce((a, b) => Math.min(a, b)));
  return [
    `${counted(short.length, "visit")} had too few positive weights for a density of ${densities[level]}, and kept them all. Densities up to ${sparsest} give every visit the same number of edges.`,
  ];
}
