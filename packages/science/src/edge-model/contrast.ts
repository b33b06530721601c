import { dot, extendBasis, orthonormalBasis } from "../linalg/orthonormal.ts";
import { pick, sum } from "../statistics/descriptive.ts";
import { groupRows } from "../statistics/design.ts";
import { tQuantile } from "../statistics/distributions.ts";

/** One coefficient of a linear model, with one value per visit in every array. */
export interface ContrastModel {
  tested: Float64Array;
  /** The other columns, apart from the intercept. They may be collinear. */
  nuisance: Float64Array[];
  /**
   * The independent unit behind each visit, numbered from 0. Where given, variances are robust and the null
   * comes from flipping whole units' signs; otherwise from permuting visits.
   */
  units?: Int32Array;
  /** Visits are permuted only within a block. */
  blocks?: Int32Array;
}

/** What every outcome that is observed on the same visits has in common. */
export interface Contrast {
  /** Orthonormal, spanning the intercept and the nuisance columns. */
  nuisanceBasis: Float64Array[];
  /** The part of the tested column that the others lack, at unit length. */
  direction: Float64Array;
  /** That part's original length. */
  length: number;
  residualDf: number;
  /** The degrees of freedom of the test, and the t that bounds a 95% interval. */
  df: number;
  critical: number;
  /** `direction`, enlarged to make up for residuals being smaller than errors. */
  robustWeights?: Float64Array;
  /**
   * Set where two groups of separate units are compared. A small group can look uniform by chance, above all
   * on sparse edges, so its robust error may not fall below the classical one.
   */
  separateGroups: boolean;
}

const FEWEST_RESIDUAL_DF = 3;

export function unitCount(units: Int32Array): number {
  return units.reduce((largest, unit) => Math.max(largest, unit), 0) + 1;
}

/** Null where the tested column cannot be told from the others, or too few visits remain. */
export function prepareContrast({ tested, nuisance, units }: ContrastModel): Contrast | null {
  const basis = orthonormalBasis([new Float64Array(tested.length).fill(1), ...nuisance]);
  const residualDf = tested.length - basis.length - 1;
  if (residualDf < FEWEST_RESIDUAL_DF || !extendBasis(basis, tested)) return null;
  const direction = basis[basis.length - 1];
  const robust = units && robustVariance(basis, groupRows(units));
  if (robust === null) return null;
  const groups = new Set(tested).size === 2 ? groupRows(tested) : [];
  const df = robust ? Math.min(robust.df, smallerGroupDf(groups, robust.weights, units)) : residualDf;
  const [first, second] = groups.map((rows) => new Set(rows.map((row) => units?.[row] ?? row)));
  return {
    nuisanceBasis: basis.slice(0, -1),
    direction,
    length: dot(direction, tested),
    residualDf,
    df,
    critical: tQuantile(0.975, df),
    robustWeights: robust?.weights,
    separateGroups: groups.length > 0 && first.isDisjointFrom(second),
  };
}

/**
 * Where two groups are compared, all the variance may lie in the smaller one, so its effective number of units
 * bounds the degrees of freedom (Hsu's rule). Without this the far tail, where corrections act, is too light.
 */
function smallerGroupDf(groups: number[][], weights: Float64Array, units: Int32Array): number {
  const sizes = groups.map((rows) => {
    const perUnit = new Float64Array(unitCount(units));
    for (const row of rows) perUnit[units[row]] += weights[row] * weights[row];
    return sum(perUnit) ** 2 / dot(perUnit, perUnit);
  });
  return Math.max(1, Math.min(...sizes) - 1);
}

/** The model on some of its visits. */
export function restrictModel({ tested, nuisance, units }: ContrastModel, rows: number[]): ContrastModel {
  return {
    tested: pick(tested, rows),
    nuisance: nuisance.map((column) => pick(column, rows)),
    units: units && Int32Array.from(rows, (row) => units[row]),
  };
}

/** Adds to `loadings` the products of a unit's values with its rows of each basis vector. */
function project(basis: Float64Array[], rows: number[], values: Float64Array, loadings: Float64Array): void {
  for (let k = 0; k < basis.length; k++) {
    let total = 0;
    for (const row of rows) total += basis[k][row] * values[row];
    loadings[k] = total;
  }
}

/**
 * Bell and McCaffrey's (2002) CR2 weights, (I − H)^−½ · direction within each unit, and their Satterthwaite
 * degrees of freedom. With one visit per unit this is HC2. Null where one unit alone decides the coefficient.
 */
function robustVariance(
  basis: Float64Array[],
  units: number[][],
): { weights: Float64Array; df: number } | null {
  const size = basis.length;
  const weights = basis[size - 1].slice();
  const term = weights.slice();
  const loadings = new Float64Array(size);
  const gram = new Float64Array(size * size);
  let trace = 0;
  let squares = 0;
  for (const rows of units) {
    // The binomial series needs no decomposition, and converges at the rate of the unit's leverage.
    for (let power = 1, largest = 1; largest > 1e-13; power++) {
      if (power > 5000) return null;
      project(basis, rows, term, loadings);
      largest = 0;
      for (const row of rows) {
        let value = 0;
        for (let k = 0; k < size; k++) value += basis[k][row] * loadings[k];
        term[row] = value * (1 - 0.5 / power);
        weights[row] += term[row];
        largest = Math.max(largest, Math.abs(value));
      }
    }
    project(basis, rows, weights, loadings);
    const own = rows.reduce((total, row) => total + weights[row] * weights[row], 0);
    const shared = dot(loadings, loadings);
    trace += own - shared;
    squares += own * own - 2 * own * shared;
    for (let a = 0; a < size; a++)
      for (let b = 0; b < size; b++) gram[a * size + b] += loadings[a] * loadings[b];
  }
  return { weights, df: (trace * trace) / (squares + dot(gram, gram)) };
}
