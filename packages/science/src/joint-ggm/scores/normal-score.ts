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
