/** The largest difference, as a share of the largest expected magnitude. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  if (actual.length !== expected.length) return Number.POSITIVE_INFINITY;
  const differences = Array.from(expected, (value, index) => Math.abs(value - actual[index]));
  return Math.max(...differences) / Math.max(...Array.from(expected, Math.abs));
}
