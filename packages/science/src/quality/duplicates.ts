import { createRandom } from "../random/random.ts";
import { median } from "../statistics/descriptive.ts";

/** Of the usual distance between two scans. Rounding moves a copy far less, and a rescan differs far more. */
const NEAR = 0.05;
/** With fewer values than this, different scans come that near by chance, so only equal ones count. */
const FEWEST_VALUES = 20;

/**
 * The sets of scans that are copies of each other, as positions in `fingerprints`, in order. A copy may have
 * been rounded or converted between r and z.
 */
export function duplicateSets(fingerprints: Float64Array[], pairCount: number): number[][] {
  const count = fingerprints.length;
  const shuffled = createRandom(0).shuffle([...fingerprints]);
  const usual = median(shuffled.map((own, at) => squaredGap(own, shuffled[(at + 1) % count], Infinity)));
  const limit = pairCount < FEWEST_VALUES ? 0 : NEAR ** 2 * usual;
  // Copies are near in every coordinate, so sorting by one leaves few pairs to compare.
  const order = [...fingerprints.keys()].sort((a, b) => fingerprints[a][0] - fingerprints[b][0]);
  const sorted = order.map((scan) => fingerprints[scan]);
  const [first, second] = [0, 1].map((axis) => Float64Array.from(sorted, (own) => own[axis]));
  const reach = Math.sqrt(limit);
  const setOf = Int32Array.from(order.keys());
  for (let at = 0; at < count; at++) {
    for (let next = at + 1; next < count && first[next] - first[at] <= reach; next++) {
      if (Math.abs(second[next] - second[at]) > reach) continue;
      if (squaredGap(sorted[at], sorted[next], limit) <= limit) setOf[order[next]] = setOf[order[at]];
    }
  }
  return [...Map.groupBy(setOf.keys(), (scan) => setOf[scan]).values()].filter((set) => set.length > 1);
}

/** Stops as soon as it has passed `enough`. */
function squaredGap(a: Float64Array, b: Float64Array, enough: number): number {
  let total = 0;
  for (let at = 0; at < a.length && total <= enough; at++) total += (a[at] - b[at]) ** 2;
  return total;
}
