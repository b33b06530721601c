import { spearman } from "../statistics/descriptive.ts";
import { pairIndex } from "./triangle.ts";

/** With two neighbours every rank correlation is ±1. */
const FEWEST_NEIGHBOURS = 3;

/**
 * Descriptive SC-FC coupling: for each region, Spearman's correlation between its non-zero SC weights and the
 * FC of the same pairs. Ranks make it the same for r and z, and for counts and their logarithms. It is NaN for
 * a region with fewer than three observed neighbours, or whose weights are all equal.
 */
export function descriptiveCoupling(
  sc: ArrayLike<number>,
  fc: ArrayLike<number>,
  regionCount: number,
): Float32Array {
  const coupling = new Float32Array(regionCount).fill(Number.NaN);
  const structural = new Float64Array(regionCount);
  const functional = new Float64Array(regionCount);
  for (let region = 0; region < regionCount; region++) {
    let count = 0;
    for (let other = 0; other < regionCount; other++) {
      if (other === region) continue;
      const pair = pairIndex(regionCount, region, other);
      if (sc[pair] > 0 && !Number.isNaN(fc[pair])) {
        structural[count] = sc[pair];
        functional[count++] = fc[pair];
      }
    }
    if (count >= FEWEST_NEIGHBOURS) {
      coupling[region] = spearman(structural.subarray(0, count), functional.subarray(0, count));
    }
  }
  return coupling;
}
