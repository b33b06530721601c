import { choleskyInPlace, forwardSolve } from "../linalg/cholesky.ts";
import { dot } from "../linalg/orthonormal.ts";
import { fTail, tQuantile, tTwoSided } from "../statistics/distributions.ts";

export interface MixedFit {
  coefficients: Float64Array;
  /**
   * Of the coefficients, by rows: the model's own, then with enough families one that is robust to unequal noise
   * and to people's own rates of change. Each test and interval takes the more cautious.
   */
  covariances: Float64Array[];
  /** Of one visit around the fixed effects: residual, person and family together. */
  totalSd: number;
  /** Counted in people and not in visits, which is conservative for effects within a person. */
  df: number;
}

/** In the outcome's unit per year. `margin` is half the 95% interval. */
export interface Slope {
  estimate: number;
  se: number;
  margin: number;
  p: number;
}

/** The covariance of two weighted sums of the coefficients. Missing weights are zero. */
export function covarianceOf(covariance: Float64Array, a: number[], b: number[]): number {
  const size = Math.sqrt(covariance.length);
  let total = 0;
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) total += a[i] * b[j] * covariance[i * size + j];
  }
  return total;
}

export function combination(fit: MixedFit, weights: number[]): { estimate: number; se: number } {
  return {
    estimate: weights.reduce((total, weight, at) => total + weight * fit.coefficients[at], 0),
    se: Math.sqrt(
      Math.max(...fit.covariances.map((covariance) => covarianceOf(covariance, weights, weights))),
    ),
  };
}

export function slopeOf(fit: MixedFit, weights: number[]): Slope {
  const { estimate, se } = combination(fit, weights);
  return { estimate, se, margin: se * tQuantile(0.975, fit.df), p: tTwoSided(estimate / se, fit.df) };
}

/** The p of Wald's F test that the coefficients at these positions are all zero; NaN if there are none. */
export function testCoefficients({ coefficients, covariances, df }: MixedFit, positions: number[]): number {
  const count = positions.length;
  const statistics = covariances.flatMap((covariance) => {
    const block = Float64Array.from(
      positions.flatMap((i) => positions.map((j) => covariance[i * coefficients.length + j])),
    );
    if (count === 0 || !choleskyInPlace(block, count)) return [];
    const values = Float64Array.from(positions, (at) => coefficients[at]);
    return dot(forwardSolve(block, count, values), values) / count;
  });
  return statistics.length > 0 ? fTail(Math.min(...statistics), count, df) : Number.NaN;
}
