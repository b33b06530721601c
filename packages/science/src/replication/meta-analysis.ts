import { chiSquareTail, tQuantile, tTwoSided } from "../statistics/distributions.ts";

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
  cochranQ: number;
  heterogeneityP: number;
  /** The share of the estimates' spread that chance does not explain. */
  i2: number;
}

const criticals: number[] = [];

function critical(df: number): number {
  criticals[df] ??= tQuantile(0.975, df);
  return criticals[df];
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

/**
 * A random-effects summary with Paule and Mandel's τ² and Hartung and Knapp's interval, whose standard error is
 * never allowed below the usual one. It passes over missing estimates, and is null with fewer than two.
 */
export function poolEstimates(estimates: Estimate[]): Pooled | null {
  const parts = estimates.filter(({ estimate, se }) => Number.isFinite(estimate + se) && se > 0);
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
  return {
    count: parts.length,
    estimate,
    se,
    margin: critical(df) * se,
    p: tTwoSided(estimate / se, df),
    predictionMargin: df > 1 ? critical(df - 1) * Math.sqrt(se * se + tau2) : Number.NaN,
    tau: Math.sqrt(tau2),
    cochranQ: fixed.q,
    heterogeneityP: chiSquareTail(fixed.q, df),
    i2: Math.max(0, 1 - df / fixed.q),
  };
}
