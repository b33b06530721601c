/**
 * The normal score with the same tail as Student's t, by Hill's expansion (CACM algorithm 395). It is fifty
 * times cheaper than two exact tails, and a fit needs millions.
 */
export function normalScore(t: number, df: number): number {
  const a = df - 0.5;
  const b = 48 * a * a;
  const y = a * Math.log1p((t * t) / df);
  const correction = ((((-0.4 * y - 3.3) * y - 24) * y - 85.5) / (0.8 * y * y + 100 + b) + y + 3) / b;
  return Math.sign(t) * (1 + correction) * Math.sqrt(y);
}

const Z = 1.959963984540054;
const FIRST = (Z ** 3 + Z) / 4;
const SECOND = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
const THIRD = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;

/** The standard errors that reach each end of a 95% interval, by the Cornish–Fisher expansion of t's quantile. */
export function intervalWidth(df = Number.POSITIVE_INFINITY): number {
  return Z + (FIRST + (SECOND + THIRD / df) / df) / df;
}
