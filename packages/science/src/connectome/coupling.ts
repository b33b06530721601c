import { pearson } from "../statistics/descriptive.ts";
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
  const [structural, functional] = [new Float32Array(regionCount), new Float32Array(regionCount)];
  const keys = new BigInt64Array(regionCount);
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
    if (count < FEWEST_NEIGHBOURS) continue;
    coupling[region] = pearson(
      rankInPlace(structural.subarray(0, count), keys),
      rankInPlace(functional.subarray(0, count), keys),
    );
  }
  return coupling;
}

/**
 * Import ranks two short lists for every region of every visit, where the general `ranks` spends its time
 * allocating. This sorts 64-bit keys: a value's bits, made to order as integers, above its position.
 */
function rankInPlace(values: Float32Array, keys: BigInt64Array): Float32Array {
  const count = values.length;
  const bits = new Int32Array(values.buffer);
  const halves = new Int32Array(keys.buffer);
  for (let at = 0; at < count; at++) {
    halves[2 * at] = at;
    halves[2 * at + 1] = bits[at] < 0 ? -(bits[at] & 0x7fffffff) : bits[at];
  }
  keys.subarray(0, count).sort();
  for (let first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && halves[2 * last + 3] === halves[2 * first + 1]) last++;
    for (let tied = first; tied <= last; tied++) values[halves[2 * tied]] = (first + last) / 2;
  }
  return values;
}
