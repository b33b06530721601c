import { chiSquareBelow, chiSquareTail, normalQuantile } from "../statistics/distributions.ts";

/** Below this skewness, a p of 10⁻⁵ is off by less than a tenth. */
const NEGLIGIBLE_SKEWNESS = 0.03;
/** Skew only makes the far tail heavier. */
const TAIL = 0.1;

/** Of a centred column, scaled to unit length. */
function sumOfCubes(column: Float64Array): number {
  let squares = 0;
  let cubes = 0;
  for (let i = 0; i < column.length; i++) {
    squares += column[i] * column[i];
    cubes += column[i] * column[i] * column[i];
  }
  return cubes / (squares * Math.sqrt(squares));
}

/** The exact skewness of the correlation of two centred columns, over all orders of one (Zhou and Wright, 2015). */
function permutationSkewness(x: Float64Array, y: Float64Array): number {
  const n = x.length;
  return (n * Math.sqrt(n - 1) * sumOfCubes(x) * sumOfCubes(y)) / (n - 2);
}

/**
 * Where two centred columns are both skewed, their outliers meet by chance, and the t-test's two-sided p is too small.
 * This reads it again from a gamma distribution that is as skewed as their correlation. It never gets smaller.
 */
export function allowForSkew(p: number, x: Float64Array, y: Float64Array): number {
  if (!(p > 0 && p < TAIL)) return p;
  const skewness = Math.abs(permutationSkewness(x, y));
  if (skewness < NEGLIGIBLE_SKEWNESS) return p;
  const df = 8 / (skewness * skewness);
  const distance = -normalQuantile(p / 2) * Math.sqrt(2 * df);
  return Math.max(p, chiSquareTail(df + distance, df) + chiSquareBelow(Math.max(0, df - distance), df));
}
