import { chiSquareTail, tQuantile } from "../statistics/distributions.ts";
import { errorMargin, errorTail } from "./pooled-error.ts";

export interface Estimate {
  estimate: number;
  se: number;
}

export interface Pooled extends Estimate {
  /** How many estimates were pooled. */
  count: number;
  /** Half the 95% interval of the mean effect. */
  margin: number;
  p: number;
  /** Half the interval in which a new study's true effect should fall; NaN with two estimates. */
  predictionMargin: number;
  /** The standard deviation of the true effects. */
  tau: number;
  heterogeneityP: number;
  /** The share of the estimates' spread that chance does not explain. */
  i2: number;
}

function weightedMean(parts: Estimate[], tau2: number): Estimate & { q: number; descent: number } {
  let weights = 0;
  let total = 0;
  for (const { estimate, se } of parts) {
    weights += 1 / (se * se + tau2);
    total += estimate / (se * se + tau2);
  }
  let q = 0;
  let descent = 0;
  for (const { estimate, se } of parts) {
    const squared = (estimate - total / weights) ** 2;
    q += squared / (se * se + tau2);
    descent += squared / (se * se + tau2) ** 2;
  }
  return { estimate: total / weights, se: 1 / Math.sqrt(weights), q, descent };
}

function usable(estimates: Estimate[]): Estimate[] {
  return estimates.filter(({ estimate, se }) => Number.isFinite(estimate + se) && se > 0);
}

/** Cochran's Q over its degrees of freedom, so 1 is chance. NaN with fewer than two estimates. */
export function excessSpread(estimates: Estimate[]): number {
  const parts = usable(estimates);
  return parts.length < 2 ? Number.NaN : weightedMean(parts, 0).q / (parts.length - 1);
}

/**
 * A random-effects summary with Paule and Mandel's τ². Its test and interval allow for τ² being uncertain: Knapp
 * and Hartung's t does too, but errs where the few estimates that carry the weight agree by chance. It passes
 * over missing estimates, and is null with fewer than two.
 */
export function poolEstimates(estimates: Estimate[]): Pooled | null {
  const parts = usable(estimates);
  const df = parts.length - 1;
  if (df < 1) return null;
  const fixed = weightedMean(parts, 0);
  let tau2 = 0;
  let random = fixed;
  // Q is convex and falling in τ², so Newton's steps rise to the root without overshooting.
  while (random.q - df > 1e-9 * df) {
    tau2 += (random.q - df) / random.descent;
    random = weightedMean(parts, tau2);
  }
  const { estimate, se } = random;
  const error = { within: 0, between: 0, df, qAt: (tried: number) => weightedMean(parts, tried).q };
  for (const part of parts) {
    const share = (se * se) / (part.se * part.se + tau2);
    error.within += (share * part.se) ** 2;
    error.between += share * share;
  }
  const margin = errorMargin(error, 2.5 * se);
  return {
    count: parts.length,
    estimate,
    se,
    margin,
    p: errorTail(error, Math.abs(estimate)),
    predictionMargin: Math.max(margin, tQuantile(0.975, df - 1) * Math.sqrt(se * se + tau2)),
    tau: Math.sqrt(tau2),
    heterogeneityP: chiSquareTail(fixed.q, df),
    i2: Math.max(0, 1 - df / fixed.q),
  };
}
