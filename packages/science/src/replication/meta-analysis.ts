import { sum } from "../statistics/descriptive.ts";
import { chiSquareTail, tQuantile, tTwoSided } from "../statistics/distributions.ts";

export interface Estimate {
  estimate: number;
  se: number;
}

export interface Pooled extends Estimate {
  /** How many estimates were pooled. */
  count: number;
  /** Of the test: one fewer than `count` where the weights are equal, and fewer as they differ. */
  df: number;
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

/**
 * Satterthwaite's degrees of freedom for a weighted mean's variance (Tipton, 2015). Where a few estimates carry
 * the weight, they alone tell how far true effects differ, and may agree by chance.
 */
function effectiveDf(weights: number[]): number {
  const total = sum(weights);
  let inverse = 0;
  let earlier = 0;
  for (const weight of weights) {
    const excess = (weight * weight) / (total * (total - weight));
    inverse += (weight / total) ** 2 + 2 * excess * earlier;
    earlier += excess;
  }
  return Math.max(1, 1 / inverse);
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
 * A random-effects summary with Paule and Mandel's τ². With that τ², the usual standard error is also Knapp and
 * Hartung's modified one. It passes over missing estimates, and is null with fewer than two.
 */
export function poolEstimates(estimates: Estimate[]): Pooled | null {
  const parts = usable(estimates);
  const expectedQ = parts.length - 1;
  if (expectedQ < 1) return null;
  const fixed = weightedMean(parts, 0);
  let tau2 = 0;
  let random = fixed;
  // Q is convex and falling in τ², so Newton's steps rise to the root without overshooting.
  while (random.q - expectedQ > 1e-9 * expectedQ) {
    tau2 += (random.q - expectedQ) / random.descent;
    random = weightedMean(parts, tau2);
  }
  const { estimate, se } = random;
  const df = effectiveDf(parts.map((part) => 1 / (part.se * part.se + tau2)));
  const critical = tQuantile(0.975, df);
  const predicting = df < expectedQ - 1 ? critical : tQuantile(0.975, expectedQ - 1);
  return {
    count: parts.length,
    estimate,
    se,
    df,
    margin: critical * se,
    p: tTwoSided(estimate / se, df),
    predictionMargin: predicting * Math.sqrt(se * se + tau2),
    tau: Math.sqrt(tau2),
    heterogeneityP: chiSquareTail(fixed.q, expectedQ),
    i2: Math.max(0, 1 - expectedQ / fixed.q),
  };
}
