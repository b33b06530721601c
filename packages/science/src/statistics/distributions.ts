import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import gammainc from "@stdlib/math-base-special-gammainc";
import gammaln from "@stdlib/math-base-special-gammaln";
import fCdf from "@stdlib/stats-base-dists-f-cdf";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tInverseCdf from "@stdlib/stats-base-dists-t-quantile";

/** A "tail" is the upper one, P(X > x). None is computed as 1 − cdf, which rounds to zero. */

const LOG_SQRT_TWO_PI = 0.5 * Math.log(2 * Math.PI);
/** Below this, probabilities approach underflow and only their logarithms are accurate. */
const SMALLEST_LOG_TAIL = -680;

export function normalTail(z: number): number {
  return 0.5 * erfc(z * Math.SQRT1_2);
}

/** Finite for every finite z. */
export function normalLogTail(z: number): number {
  if (z < 0) return Math.log1p(-normalTail(-z));
  if (z < 36) return Math.log(normalTail(z));
  const u = 1 / (z * z);
  const millsSeries = u * (-1 + u * (3 + u * (-15 + u * (105 - 945 * u))));
  return -0.5 * z * z - Math.log(z) - LOG_SQRT_TWO_PI + Math.log1p(millsSeries);
}

/** The z with P(Z ≤ z) = probability. For an upper tail p, use −normalQuantile(p). */
export function normalQuantile(probability: number): number {
  return -Math.SQRT2 * erfcinv(2 * probability);
}

/** The inverse of `normalLogTail`. */
export function normalFromLogTail(logTail: number): number {
  if (logTail > -Math.LN2) return normalQuantile(-Math.expm1(logTail));
  if (!(logTail < SMALLEST_LOG_TAIL)) return -normalQuantile(Math.exp(logTail));
  if (logTail === Number.NEGATIVE_INFINITY) return Number.POSITIVE_INFINITY;
  let z = Math.sqrt(-2 * logTail);
  for (let step = 0; step < 4; step++) z += (normalLogTail(z) - logTail) / (z + 1 / z);
  return z;
}

export function tTail(t: number, df: number): number {
  return tCdf(-t, df);
}

export function tTwoSided(t: number, df: number): number {
  return 2 * tTail(Math.abs(t), df);
}

/**
 * Finite for every finite t.
 * @internal The exact value, against which tests hold the quick scores.
 */
export function tLogTail(t: number, df: number): number {
  if (t < 0) return Math.log1p(-tTail(-t, df));
  const direct = Math.log(tTail(t, df));
  if (!(direct < SMALLEST_LOG_TAIL)) return direct;
  // The hypergeometric series of the incomplete beta function, with its leading factor kept as a logarithm.
  const a = df / 2;
  const x = df / (df + t * t);
  let series = 1;
  for (let k = 0, term = 1; term > 1e-16 * series; k++) {
    term *= (x * (a + 0.5 + k)) / (a + 1 + k);
    series += term;
  }
  const logBeta = gammaln(a) + gammaln(0.5) - gammaln(a + 0.5);
  return a * Math.log(x) + 0.5 * Math.log1p(-x) - Math.log(df) - logBeta + Math.log(series);
}

/** The t with P(T ≤ t) = probability. */
export function tQuantile(probability: number, df: number): number {
  return tInverseCdf(probability, df);
}

export function fTail(f: number, numeratorDf: number, denominatorDf: number): number {
  return f <= 0 ? 1 : fCdf(1 / f, denominatorDf, numeratorDf);
}

export function chiSquareTail(value: number, df: number): number {
  return value <= 0 ? 1 : gammainc(value / 2, df / 2, true, true);
}

/** P(X ≤ value), accurate where it is tiny. */
export function chiSquareBelow(value: number, df: number): number {
  return gammainc(value / 2, df / 2, true, false);
}

export function normalDensity(z: number): number {
  return Math.exp(-0.5 * z * z - LOG_SQRT_TWO_PI);
}
