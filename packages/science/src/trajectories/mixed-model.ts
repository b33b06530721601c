import { backSolve, choleskyInPlace, choleskyInverse, forwardSolve } from "../linalg/cholesky.ts";
import { addScaled, dot } from "../linalg/orthonormal.ts";
import type { MixedFit } from "./inference.ts";
import type { NestedCovariance, VarianceRatios } from "./nested-covariance.ts";
import { sandwich } from "./sandwich.ts";

const FEWEST_DF = 3;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The minimum on [0, 1): golden section to a narrow bracket, then the vertex of a parabola through it. */
function minimise(cost: (share: number) => number): number {
  const at = (x: number): { x: number; y: number } => ({ x, y: cost(x) });
  let [low, high] = [0, 0.9999].map((x) => ({ x, y: Number.NaN }));
  let best = at(GOLDEN * high.x);
  // The deviance steepens towards 1, so the bracket must be narrower there.
  while (high.x - low.x > 0.02 * (1.005 - best.x)) {
    let loser = at(low.x + high.x - best.x);
    if (loser.y < best.y) [best, loser] = [loser, best];
    if (loser.x < best.x) low = loser;
    else high = loser;
  }
  const [left, right] = [(best.x - low.x) * (best.y - high.y), (best.x - high.x) * (best.y - low.y)];
  const vertex = best.x - ((best.x - low.x) * left - (best.x - high.x) * right) / (2 * (left - right));
  // A bracket that still touches an end has no parabola.
  return Number.isFinite(vertex) ? vertex : best.x;
}

/**
 * A linear model with random intercepts for people and families, fitted by restricted maximum likelihood; with
 * neither repeat visits nor relatives, least squares. The columns are independent and include the intercept.
 * The returned function fits one outcome, or gives null if it is constant or there are too few people.
 */
export function mixedModel(
  columns: Float64Array[],
  nested: NestedCovariance,
): (outcome: Float64Array) => MixedFit | null {
  const { people, families } = nested;
  const size = columns.length;
  const residualDf = columns[0].length - size;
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
  const robustly = families.length - size >= FEWEST_DF ? sandwich(columns, families) : null;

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
    const coefficients = backSolve(factor, size, solution).slice();
    const inverse = choleskyInverse(factor, size);
    const residuals = outcome.slice();
    for (const [at, column] of columns.entries()) addScaled(residuals, -coefficients[at], column);
    return {
      coefficients,
      covariances: [
        inverse.map((value) => value * variance),
        ...(robustly ? [robustly(inverse, nested.solve(residuals, ratiosAt(share, part)))] : []),
      ],
      totalSd: Math.sqrt(variance / (1 - share)),
      df,
    };
  };
}
