import { normalTail } from "../../statistics/distributions.ts";

/** The absolute values that reach `floor`, rising. */
export function sortedSizes(scores: Float64Array[], floor = 0): Float64Array {
  const sizes = new Float64Array(scores.reduce((count, group) => count + group.length, 0));
  let count = 0;
  for (const group of scores) {
    for (let pair = 0; pair < group.length; pair++) {
      if (Math.abs(group[pair]) >= floor) sizes[count++] = Math.abs(group[pair]);
    }
  }
  return sizes.subarray(0, count).sort();
}

/** The smallest |z| that Benjamini and Hochberg's procedure declares on two-sided p-values, or infinity. */
export function stepUpThreshold(scores: Float64Array[], level: number): number {
  const sizes = sortedSizes(scores);
  const passes = (size: number, rank: number): boolean =>
    2 * normalTail(size) * sizes.length <= level * (sizes.length - rank);
  return sizes.find(passes) ?? Number.POSITIVE_INFINITY;
}

/**
 * For scores that are −log₁₀ of a posterior null probability: the smallest size in the longest top-ranked list
 * whose mean null probability is at most `level`, or infinity. A claim that is more likely false than true
 * never joins it, however many certain ones would cover for it.
 */
export function posteriorThreshold(scores: Float64Array[], level: number): number {
  const sizes = sortedSizes(scores, Math.log10(2));
  let threshold = Number.POSITIVE_INFINITY;
  for (let rank = sizes.length - 1, expectedFalse = 0; rank >= 0; rank--) {
    expectedFalse += 10 ** -sizes[rank];
    if (expectedFalse > level * (sizes.length - rank)) break;
    threshold = sizes[rank];
  }
  return threshold;
}

export function reaching(scores: Float64Array, threshold: number): Uint8Array {
  const flags = new Uint8Array(scores.length);
  for (let pair = 0; pair < scores.length; pair++) flags[pair] = Math.abs(scores[pair]) >= threshold ? 1 : 0;
  return flags;
}
