import { DataError } from "../../errors.ts";
import { choleskyInPlace, forwardSolve } from "../../linalg/cholesky.ts";
import { addScaled, dot } from "../../linalg/orthonormal.ts";
import { mean, median, sum } from "../../statistics/descriptive.ts";
import type { Neighbourhoods } from "../scores/conditioning.ts";

/**
 * Regressing out the global signal, a weighted mean wᵀx of the regions, adds wwᵀ to the precision matrix Ω. That
 * pushes every partial correlation below zero, and nearly every pair would pass for an edge.
 */

/** In a smaller atlas, the term cannot be told from the edges. */
export const FEWEST_REGIONS = 30;
const ITERATIONS = 30;
/** Tukey's biweight ignores entries beyond this many median residuals. Those are the edges. */
const REACH = 3;
/** The most residuals that their median is taken from. */
const MOST_SAMPLED = 10_000;
/** In standard errors, the size from which a term counts. */
const CLEARLY = 3;
/** Sets of regions² over this kept simulated noise free of edges. It binds below 78 regions. */
const SET_DIVISOR = 300;

function rowsOf(square: Float64Array, size: number): Float64Array[] {
  return Array.from({ length: size }, (_, i) => square.subarray(i * size, (i + 1) * size));
}

function biweight(residual: number, reach: number): number {
  return Math.max(0, 1 - (residual / reach) ** 2) ** 2;
}

/** The centre of the bulk of the entries. */
function robustCentre(entries: Float64Array): number {
  let centre = median(entries);
  const reach = REACH * median(entries.map((value) => Math.abs(value - centre)));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const weights = entries.map((value) => biweight(value - centre, reach));
    centre = dot(weights, entries) / sum(weights);
  }
  return centre;
}

/** Fits wwᵀ to the bulk of the entries off the diagonal. */
function robustRankOne(rows: Float64Array[], start: Float64Array): Float64Array {
  const stride = Math.ceil(rows.length ** 2 / 2 / MOST_SAMPLED);
  let w = start;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const last = w;
    const residuals: number[] = [];
    for (const [i, row] of rows.entries()) {
      for (let j = i % stride; j < i; j += stride) residuals.push(Math.abs(row[j] - last[i] * last[j]));
    }
    const reach = REACH * median(residuals);
    w = last.map((own, i) => {
      let [products, squares] = [0, Number.EPSILON];
      for (let j = 0; j < last.length; j++) {
        const weight = j === i ? 0 : biweight(rows[i][j] - own * last[j], reach);
        products += weight * last[j] * (rows[i][j] - own * last[j]);
        squares += weight * last[j] ** 2;
      }
      // All weights move at once, so each takes half of its step.
      return own + products / squares / 2;
    });
  }
  return w;
}

/** A global signal that was regressed out. */
export interface GlobalSignal {
  weights: Float64Array;
  /** The most regions that a person's own weights may take out. */
  largestSet: number;
}

/** The rows with a unit diagonal, so that an entry is minus a partial correlation. */
function standardise(rows: Float64Array[]): Float64Array[] {
  return rows.map((row, i) => row.map((value, j) => value / Math.sqrt(row[i] * rows[j][j])));
}

function belowDiagonal(rows: Float64Array[]): Float64Array {
  return Float64Array.from(rows.flatMap((row, i) => [...row.subarray(0, i)]));
}

/** Each region's own weight, if they mostly have one sign. */
function ownWeights(rows: Float64Array[]): Float64Array | null {
  const sums = Float64Array.from(rows, sum);
  const total = sum(sums);
  const w = robustRankOne(
    standardise(rows),
    sums.map((value, i) => value / Math.sqrt(total * rows[i][i])),
  );
  return mean(w) ** 2 > dot(w, w) / w.length / 2 ? w : null;
}

/** One weight for all regions, for the faint term of a cohort in which only some scans lost their signal. */
function evenWeights(rows: Float64Array[], frames: number): Float64Array | null {
  const entries = belowDiagonal(standardise(rows));
  const centre = robustCentre(entries);
  const isPresent = centre > CLEARLY / Math.sqrt(frames * entries.length);
  return isPresent ? new Float64Array(rows.length).fill(Math.sqrt(centre)) : null;
}

/** Reads the signal from a precision matrix that is worth this many independent frames. Null if it shows none. */
export function findGlobalSignal(precision: Float64Array, frames: number): GlobalSignal | null {
  const size = Math.sqrt(precision.length);
  const rows = rowsOf(precision, size);
  const w = size >= FEWEST_REGIONS && (ownWeights(rows) ?? evenWeights(rows, frames));
  if (!w) return null;
  return {
    weights: w.map((value, i) => value * Math.sqrt(rows[i][i])),
    // A set that holds much of the signal brings the term back, and by another amount for every pair.
    largestSet: Math.floor(size ** 2 / SET_DIVISOR),
  };
}

/** For atlases too small to take the term out. */
export function refuseGlobalSignal(precision: Float64Array, frames: number): void {
  const size = Math.sqrt(precision.length);
  if (median(belowDiagonal(standardise(rowsOf(precision, size)))) < CLEARLY / Math.sqrt(frames)) return;
  throw new DataError(
    `In some or all of the scans most partial correlations are negative, as they are once the global signal has been regressed out. With ${size} regions that cannot be told from edges. Use scans without that regression, or at least ${FEWEST_REGIONS} regions.`,
  );
}

/** Changes `precision`, the inverse of `correlation`, so that personal partial correlations lose the term. */
export function removeGlobalSignalTerm(
  precision: Float64Array,
  correlation: Float64Array,
  w: Float64Array,
  neighbourhoods: Neighbourhoods,
): void {
  const size = neighbourhoods.length;
  const rows = rowsOf(precision, size);
  const covariances = Float64Array.from(rowsOf(correlation, size), (row) => dot(row, w));
  const explained = neighbourhoods.map((members) => {
    const factor = new Float64Array(members.flatMap((a) => members.map((b) => correlation[a * size + b])));
    choleskyInPlace(factor, members.length);
    const parts = forwardSolve(
      factor,
      members.length,
      Float64Array.from(members, (a) => covariances[a]),
    );
    return dot(parts, parts);
  });
  // Taking f·wwᵀ off the weights takes f²·var(wᵀx | conditioning set)·wwᵀ off what is estimated with them.
  const variance = dot(w, covariances);
  const f = Math.max(variance - mean(explained), variance / 2) ** -0.5;
  for (const [i, row] of rows.entries()) addScaled(row, -f * w[i], w);
}
