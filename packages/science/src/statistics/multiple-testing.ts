import { finiteValues, lowerBound } from "./descriptive.ts";

/** Benjamini–Hochberg adjusted p-values. A NaN is no test: it stays NaN and does not enlarge the family. */
export function benjaminiHochberg(pValues: ArrayLike<number>): Float64Array {
  const sorted = finiteValues(pValues).sort();
  const adjusted = new Float64Array(sorted.length);
  for (let rank = sorted.length, smallest = 1; rank > 0; rank--) {
    smallest = Math.min(smallest, (sorted[rank - 1] * sorted.length) / rank);
    adjusted[rank - 1] = smallest;
  }
  return Float64Array.from(pValues).map((p) => (Number.isNaN(p) ? p : adjusted[lowerBound(sorted, p)]));
}

/** (b + 1) / (m + 1), where b of the m sorted null statistics are at least as large as the observed one. */
export function permutationP(observed: number, sortedNull: ArrayLike<number>): number {
  if (Number.isNaN(observed)) return observed;
  return (sortedNull.length - lowerBound(sortedNull, observed) + 1) / (sortedNull.length + 1);
}
