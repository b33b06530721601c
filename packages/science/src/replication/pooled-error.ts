import { chiSquareBelow, normalDensity, normalTail } from "../statistics/distributions.ts";

/**
 * The error of a weighted mean of estimates whose true effects vary by an unknown τ². Given τ², it is normal with
 * the variance `within + between · τ²`. The data allow a larger τ² with the probability that a χ² falls below
 * Cochran's Q at that τ². With equally precise estimates that differ widely, this mixture is Student's t.
 */
export interface PooledError {
  within: number;
  between: number;
  df: number;
  qAt(tau2: number): number;
}

/** Beyond the bulk of the integrand by this many standard deviations, the rest is bounded instead of summed. */
const REACH = 6;
const LEVEL = 0.05;

/** The chance of an error beyond ±size, and its derivative in log(size), by Simpson's rule over the normal part. */
function tail({ within, between, df, qAt }: PooledError, size: number): { p: number; slope: number } {
  const end = Math.min(size / Math.sqrt(within), Math.sqrt(df) + REACH);
  const steps = 2 * Math.ceil(8 + 2 * Math.sqrt(df));
  let p = 2 * normalTail(end);
  let slope = -2 * end * normalDensity(end);
  for (let step = 1; step <= steps && size > 0; step++) {
    // Squaring crowds the points near zero, where a small error's integrand rises.
    const z = end * (step / steps) ** 2;
    const width = ((step === steps ? 1 : 2 + 2 * (step % 2)) * 2 * end * step) / (3 * steps * steps);
    const tau2 = Math.max(0, ((size / z) ** 2 - within) / between);
    const part = 2 * width * normalDensity(z) * chiSquareBelow(qAt(tau2), df);
    p += part;
    slope += part * (1 - z * z);
  }
  return { p, slope };
}

export function errorTail(error: PooledError, size: number): number {
  return Math.min(1, tail(error, size).p);
}

/** The size that the error exceeds 5% of the time, by Newton's method on logarithms from a guess. */
export function errorMargin(error: PooledError, guess: number): number {
  let margin = guess;
  for (let step = 1, limit = 1; Math.abs(step) > 1e-3; limit *= 0.9) {
    const { p, slope } = tail(error, margin);
    step = Math.max(-limit, Math.min(limit, (Math.log(p / LEVEL) * p) / Math.abs(slope)));
    margin *= Math.exp(step);
  }
  return margin;
}
