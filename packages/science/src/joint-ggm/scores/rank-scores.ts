import { createRandom } from "../../random/random.ts";
import { ranks } from "../../statistics/descriptive.ts";
import { normalQuantile } from "../../statistics/distributions.ts";

/** Fewer values than this too often fall in nearly the same order, and would then get the same scores. */
const FEWEST_FOR_QUANTILES = 20;

/**
 * Gives a function that replaces a column of `count` values by normal scores in the same order: the normal
 * quantiles or, for few values, a new sorted normal sample for each column, from a fixed seed.
 */
export function rankScorer(count: number): (column: Float64Array) => Float64Array {
  // Ties share a mean rank, so ranks go in halves.
  const quantiles = Float64Array.from({ length: 2 * count + 1 }, (_, halves) =>
    normalQuantile(halves / 2 / (count + 1)),
  );
  const random = createRandom(1);
  return (column) => {
    const ranked = ranks(column);
    const sample = count < FEWEST_FOR_QUANTILES ? column.map(() => random.normal()).sort() : undefined;
    for (let row = 0; row < count; row++)
      column[row] = sample ? sample[Math.floor(ranked[row]) - 1] : quantiles[2 * ranked[row]];
    return column;
  };
}
