import { tTwoSided } from "../statistics/distributions.ts";
import { combination, covarianceOf, type MixedFit } from "./inference.ts";

export interface Band {
  value: number[];
  low: number[];
  high: number[];
}

/**
 * A curve with a band that holds the whole true curve 95% of the time, by Hotelling's tube formula. `points`
 * gives the coefficients' weights at each step along it.
 */
export function simultaneousBand(fit: MixedFit, points: number[][]): Band {
  const fitted = points.map((weights) => combination(fit, weights));
  const [own] = fit.covariances;
  let arc = 0;
  for (let at = 1; at < points.length; at++) {
    const [a, b] = [points[at - 1], points[at]];
    const correlation =
      covarianceOf(own, a, b) / Math.sqrt(covarianceOf(own, a, a) * covarianceOf(own, b, b));
    arc += Math.acos(Math.min(1, correlation));
  }
  const escapes = (t: number): number =>
    (arc / Math.PI) * (1 + (t * t) / fit.df) ** (-fit.df / 2) + tTwoSided(t, fit.df);
  let [low, high] = [1.9, 20];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (escapes(middle) > 0.05) low = middle;
    else high = middle;
  }
  return {
    value: fitted.map(({ estimate }) => estimate),
    low: fitted.map(({ estimate, se }) => estimate - high * se),
    high: fitted.map(({ estimate, se }) => estimate + high * se),
  };
}
