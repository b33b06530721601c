import type { Atlas } from "@commissure/graph-db/model";
import { pairEnds } from "@commissure/science/connectome/triangle";
import { significantOutcomes } from "../../models/findings.ts";
import { blocksOf } from "../../models/outcomes.ts";
import type { EdgeEffect } from "./inference.ts";

/** What tables, networks and the API derive from a stored effect. */

/** The estimate in residual standard deviations, with half its 95% interval. For two groups it is Cohen's d. */
export function effectSizes({ estimate, margin, se, residualSd, df }: EdgeEffect): {
  size: Float64Array;
  margin: Float64Array;
} {
  const size = estimate.map((value, at) => value / residualSd[at]);
  return {
    size,
    margin: size.map(
      (value, at) =>
        (margin[at] / se[at]) * Math.hypot(se[at] / residualSd[at], value / Math.sqrt(2 * df[at])),
    ),
  };
}

/** Each pair's 1-based position among the effect's components, or NaN. */
export function componentNumbers({ components, p }: EdgeEffect): Float64Array {
  const numbers = new Float64Array(p.length).fill(Number.NaN);
  for (const [at, { pairs }] of components.entries()) for (const pair of pairs) numbers[pair] = at + 1;
  return numbers;
}

/** For each summary, its significant edges of one sign. */
export function blockCounts(effect: EdgeEffect, atlas: Atlas, sign: number): Float64Array {
  const { ofPair } = blocksOf(atlas);
  const counts = new Float64Array(effect.p.length);
  for (const pair of significantOutcomes(effect, ofPair.length)) {
    if (Math.sign(effect.estimate[pair]) !== sign) continue;
    counts[ofPair.length]++;
    if (ofPair[pair] >= 0) counts[ofPair.length + 1 + ofPair[pair]]++;
  }
  return counts;
}

export function componentRegions(atlas: Atlas): (pairs: number[]) => number[] {
  const { source, target } = pairEnds(atlas.regions.length);
  return (pairs) => [...new Set(pairs.flatMap((pair) => [source[pair], target[pair]]))].sort((a, b) => a - b);
}
