import { pairCount } from "../../connectome/triangle.ts";
import { DataError } from "../../errors.ts";
import { kernels, roundUp, view, withArena } from "../../kernels/runtime.ts";
import { dot, residualise } from "../../linalg/orthonormal.ts";
import { KERNEL_WIDTH, type SymmetricKernel } from "../symmetric-kernel.ts";
import { rankScorer } from "./rank-scores.ts";

/** What the estimators need to know of one group. */
export interface GroupMatrix {
  /** A triangle. */
  correlation: Float64Array;
  /** The number of independent observations behind it. */
  size: number;
}

export interface RegionalMatrix extends GroupMatrix {
  /** Each region's variance in the data's own units, which only the published ridge depends on. */
  variances: Float64Array;
  /** How many times more a correlation varies between samples than it would in Gaussian data; at least 1. */
  inflation: number;
}

/** How messages name things. */
export interface Names {
  regions: string[];
  groups: string[];
}

export const FEWEST_PER_GROUP = 7;
const DUPLICATE_CORRELATION = 1 - 1e-10;
/** Rows that pass through the kernel together, so that they stay in its cache. */
const ROW_BLOCK = 32;

/**
 * Correlates one value per region and person, after removing an orthonormal `basis` that spans the intercept
 * and the covariates. With `byRanks`, what is left becomes normal scores, from which the basis is removed again.
 */
export function correlateRegional(
  people: ArrayLike<number>[],
  basis: Float64Array[],
  group: string,
  regions: string[],
  byRanks: boolean,
): RegionalMatrix {
  const size = people.length - (basis.length - 1);
  if (size < FEWEST_PER_GROUP) {
    throw new DataError(
      `Group ${group} has ${people.length} people and ${basis.length - 1} covariate columns, but it needs ${FEWEST_PER_GROUP} people more than covariate columns. Widen the group or adjust for less.`,
    );
  }
  const width = roundUp(regions.length, KERNEL_WIDTH);
  const unit = new Float64Array(people.length * width);
  const variances = new Float64Array(regions.length);
  const column = new Float64Array(people.length);
  const toScores = byRanks ? rankScorer(people.length) : undefined;
  for (let region = 0; region < regions.length; region++) {
    for (let person = 0; person < people.length; person++) column[person] = people[person][region];
    const before = dot(column, column);
    const squares = dot(residualise(column, basis), column);
    if (!(squares > 1e-20 * before)) {
      const fault = Number.isFinite(before)
        ? "does not vary, or the covariates determine it,"
        : "has missing values";
      throw new DataError(
        `Region ${regions[region]} ${fault} in group ${group}. Correct it or mark it as missing.`,
      );
    }
    variances[region] = squares / people.length;
    if (toScores) residualise(toScores(column), basis);
    const scale = 1 / Math.sqrt(dot(column, column));
    for (let person = 0; person < people.length; person++)
      unit[person * width + region] = column[person] * scale;
  }
  const correlation = crossProducts(unit, width, regions.length);
  refuseDuplicates(correlation, regions, group);
  return { correlation, size, variances, inflation: tailInflation(unit, width, correlation) };
}

function crossProducts(rows: Float64Array, width: number, regionCount: number): Float64Array {
  return withArena((allocate) => {
    const product = allocate(8 * width * width);
    const block = allocate(8 * width * ROW_BLOCK);
    for (let start = 0; start < rows.length; start += width * ROW_BLOCK) {
      const part = rows.subarray(start, start + width * ROW_BLOCK);
      view(Float64Array, block, part.length).set(part);
      kernels<SymmetricKernel>().addLowerProduct(product, width, block, block, part.length / width);
    }
    const lower = view(Float64Array, product, width * width);
    const triangle = new Float64Array(pairCount(regionCount));
    for (let i = 0, pair = 0; i < regionCount; i++) {
      for (let j = i + 1; j < regionCount; j++) triangle[pair++] = lower[j * width + i];
    }
    return triangle;
  });
}

export function refuseDuplicates(correlation: Float64Array, regions: string[], group: string): void {
  for (let i = 0, pair = 0; i < regions.length; i++) {
    for (let j = i + 1; j < regions.length; j++) {
      if (Math.abs(correlation[pair++]) > DUPLICATE_CORRELATION) {
        throw new DataError(
          `Regions ${regions[i]} and ${regions[j]} hold the same signal in group ${group}. Remove one of them from the atlas, or mark it as missing.`,
        );
      }
    }
  }
}

/**
 * Where some people are noisier than others in every region, they dominate each correlation. The mean of
 * x²y² over pairs then exceeds its Gaussian value, 1 + 2r², by the factor that the variance of r gains.
 */
function tailInflation(unit: Float64Array, width: number, correlation: Float64Array): number {
  const people = unit.length / width;
  let observed = 0;
  for (let start = 0; start < unit.length; start += width) {
    let squares = 0;
    let fourths = 0;
    for (let at = start; at < start + width; at++) {
      const square = unit[at] * unit[at];
      squares += square;
      fourths += square * square;
    }
    observed += (squares * squares - fourths) / 2;
  }
  const gaussian =
    ((correlation.length + 2 * dot(correlation, correlation)) * (people - 1)) / (people * (people + 1));
  return Math.max(1, observed / gaussian);
}
