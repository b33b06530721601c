import { TOLERATED_VARIANCE_RATIO } from "../edge-model/variance-check.ts";
import { addScaled } from "../linalg/orthonormal.ts";
import { mean, pick, sum } from "../statistics/descriptive.ts";
import type { MixedFit } from "./mixed-model.ts";

/**
 * A model with one variance is too confident where the sites that say most about age are also the noisiest.
 * The returned function widens a fit's covariance by that excess. `ageDirections` are orthonormal, and span
 * what age adds to the covariates.
 */
export function siteNoiseGuard(
  sites: number[][],
  columns: Float64Array[],
  ageDirections: Float64Array[],
): (fit: MixedFit, outcome: Float64Array) => MixedFit {
  const shares = sites.map((rows) =>
    mean(ageDirections.map((direction) => sum(pick(direction, rows).map((value) => value * value)))),
  );
  return (fit, outcome) => {
    if (sites.length < 2) return fit;
    const residuals = outcome.slice();
    for (const [at, column] of columns.entries()) addScaled(residuals, -fit.coefficients[at], column);
    const squares = residuals.map((value) => value * value);
    const ratio = sum(sites.map((rows, site) => shares[site] * mean(pick(squares, rows)))) / mean(squares);
    return ratio > TOLERATED_VARIANCE_RATIO
      ? { ...fit, covariance: fit.covariance.map((value) => value * ratio) }
      : fit;
  };
}
