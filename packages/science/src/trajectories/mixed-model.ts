import { backSolve, choleskyInPlace, choleskyInverse, forwardSolve } from "../linalg/cholesky.ts";
import { dot } from "../linalg/orthonormal.ts";
import { groupRows } from "../statistics/design.ts";
import { fTail } from "../statistics/distributions.ts";
import { type Nesting, nestedCovariance, type VarianceRatios } from "./nested-covariance.ts";

export interface MixedFit {
  coefficients: Float64Array;
  /** Of the coefficients, by rows. */
  covariance: Float64Array;
  /** Of one visit around the fixed effects: residual, person and family together. */
  totalSd: number;
  /** Counted in people and not in visits, which is conservative for effects within a person. */
  df: number;
}

const FEWEST_DF = 3;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The minimum on [0, 1), to about five digits, by golden section. */
function minimise(cost: (share: number) => number): number {
  let [low, high] = [0, 0.9999];
  let best = GOLDEN * high;
  let lowest = cost(best);
  for (let step = 0; step < 24; step++) {
    const probe = low + high - best;
    const value = cost(probe);
    const loser = value < lowest ? best : probe;
    if (value < lowest) [best, lowest] = [probe, value];
    if (loser < best) low = loser;
    else high = loser;
  }
  return best;
}

/**
 * A linear model with random intercepts for people and families, fitted by restricted maximum likelihood; with
 * neither repeat visits nor relatives, least squares. The columns are independent and include the intercept.
 * The returned function fits one outcome, or gives null if it is constant or there are too few people.
 */
export function mixedModel(
  columns: Float64Array[],
  nesting: Nesting,
): (outcome: Float64Array) => MixedFit | null {
  const nested = nestedCovariance(nesting);
  const size = columns.length;
  const residualDf = nesting.person.length - size;
  const people = groupRows(nesting.person);
  const betweenPeople = columns.filter((column) =>
    people.every((rows) => rows.every((row) => column[row] === column[rows[0]])),
  );
  const df = Math.min(residualDf, people.length - betweenPeople.length);
  const expanded = columns.map(nested.expand);
  const fixedProducts = expanded.map((a, i) =>
    expanded.slice(0, i + 1).map((b) => nested.crossProducts(a, b)),
  );
  const factor = new Float64Array(size * size);
  const solution = new Float64Array(size);

  return (outcome) => {
    if (df < FEWEST_DF) return null;
    const y = nested.expand(outcome);
    const products = [...expanded, y].map((column) => nested.crossProducts(y, column));
    let squares = 0;
    const deviance = (ratios: VarianceRatios): number => {
      const { weights, logDeterminant } = nested.weights(ratios);
      for (let i = 0; i < size; i++) {
        solution[i] = dot(weights, products[i]);
        for (let j = 0; j <= i; j++) factor[i * size + j] = dot(weights, fixedProducts[i][j]);
      }
      if (!choleskyInPlace(factor, size)) return Number.NaN;
      squares = dot(weights, products[size]) - dot(forwardSolve(factor, size, solution), solution);
      let total = logDeterminant + residualDf * Math.log(squares);
      for (let i = 0; i < size; i++) total += 2 * Math.log(factor[i * size + i]);
      return total;
    };

    // The random share of the variance and the family's part of that share are nearly independent.
    const ratiosAt = (share: number, part: number): VarianceRatios => ({
      person: (share * (1 - part)) / (1 - share),
      family: (share * part) / (1 - share),
    });
    const both = nested.hasRepeats && nested.hasRelatives;
    let part = both ? 0.3 : Number(nested.hasRelatives);
    let share = nested.hasRepeats || nested.hasRelatives ? minimise((at) => deviance(ratiosAt(at, part))) : 0;
    for (let round = 0, moved = both; moved && round < 10; round++) {
      const before = share;
      part = minimise((at) => deviance(ratiosAt(share, at)));
      share = minimise((at) => deviance(ratiosAt(at, part)));
      moved = Math.abs(share - before) > 2e-4;
    }
    if (Number.isNaN(deviance(ratiosAt(share, part))) || !(squares > 1e-12 * products[size][0])) return null;
    const variance = squares / residualDf;
    return {
      coefficients: backSolve(factor, size, solution).slice(),
      covariance: choleskyInverse(factor, size).map((value) => value * variance),
      totalSd: Math.sqrt(variance / (1 - share)),
      df,
    };
  };
}

/** The covariance of two weighted sums of the coefficients. Missing weights are zero. */
export function covarianceOf({ coefficients, covariance }: MixedFit, a: number[], b: number[]): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) total += a[i] * b[j] * covariance[i * coefficients.length + j];
  }
  return total;
}

export function combination(fit: MixedFit, weights: number[]): { estimate: number; se: number } {
  return {
    estimate: weights.reduce((total, weight, at) => total + weight * fit.coefficients[at], 0),
    se: Math.sqrt(covarianceOf(fit, weights, weights)),
  };
}

/** Wald's F test that the coefficients at these positions are all zero; NaN if there are none. */
export function testCoefficients(fit: MixedFit, positions: number[]): { f: number; p: number } {
  const size = fit.coefficients.length;
  const block = Float64Array.from(
    positions.flatMap((i) => positions.map((j) => fit.covariance[i * size + j])),
  );
  if (positions.length === 0 || !choleskyInPlace(block, positions.length))
    return { f: Number.NaN, p: Number.NaN };
  const values = Float64Array.from(positions, (at) => fit.coefficients[at]);
  const f = dot(forwardSolve(block, positions.length, values), values) / positions.length;
  return { f, p: fTail(f, positions.length, fit.df) };
}
