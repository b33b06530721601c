import { finiteValues, mean, variance } from "../statistics/descriptive.ts";
import type { SiteFit, SiteRegression } from "./site-regression.ts";

/** Fewer features than this cannot inform a prior, so their site effects are used as estimated. */
const FEWEST_FEATURES = 10;

/**
 * One site's effect on each feature, in pooled standard deviations, shrunk towards its effect on all features.
 * NaN where the feature is constant or the site has fewer than two values.
 */
export function shrinkSiteEffects(
  { grandMean, pooledSd }: SiteRegression,
  { count, intercept, residualSquares }: SiteFit,
): { location: Float64Array; variance: Float64Array } {
  const location = new Float64Array(count.length).fill(Number.NaN);
  const spread = location.slice();
  for (let f = 0; f < count.length; f++) {
    if (pooledSd[f] === 0 || count[f] < 2) continue;
    location[f] = (intercept[f] - grandMean[f]) / pooledSd[f];
    spread[f] = residualSquares[f] / (count[f] - 1) / (pooledSd[f] * pooledSd[f]);
  }
  const locations = finiteValues(location);
  const spreads = finiteValues(spread);
  const priorMean = mean(locations);
  const priorVariance = variance(locations);
  // The inverse-gamma prior with the spreads' mean and variance.
  const shape = 2 + mean(spreads) ** 2 / variance(spreads);
  const rate = mean(spreads) * (shape - 1);
  if (locations.length < FEWEST_FEATURES || !Number.isFinite(shape)) return { location, variance: spread };

  for (let f = 0; f < count.length; f++) {
    const n = count[f];
    const estimate = location[f];
    const squares = (n - 1) * spread[f];
    for (let change = 1; change > 1e-7 * spread[f]; ) {
      location[f] = (priorVariance * n * estimate + spread[f] * priorMean) / (priorVariance * n + spread[f]);
      const miss = estimate - location[f];
      const next = (0.5 * (squares + n * miss * miss) + rate) / (n / 2 + shape - 1);
      change = Math.abs(next - spread[f]);
      spread[f] = next;
    }
  }
  return { location, variance: spread };
}
