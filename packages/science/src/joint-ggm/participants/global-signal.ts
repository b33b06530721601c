import { choleskyInPlace, forwardSolve } from "../../linalg/cholesky.ts";
import { addScaled, dot } from "../../linalg/orthonormal.ts";
import { mean, median, sum } from "../../statistics/descriptive.ts";
import type { Neighbourhoods } from "../scores/conditioning.ts";

/**
 * Regressing out the global signal, a weighted mean wᵀx of the regions, adds wwᵀ to the precision matrix Ω. That
 * pushes every partial correlation below zero, and nearly every pair would pass for an edge.
 */

/** In a smaller atlas, most pairs may well be edges. */
const FEWEST_REGIONS = 30;
const ITERATIONS = 30;
/** Tukey's biweight ignores entries beyond this many median residuals. Those are the edges. */
const REACH = 3;
/** The most residuals that their median is taken from. */
const MOST_SAMPLED = 10_000;

function rowsOf(square: Float64Array, size: number): Float64Array[] {
  return Array.from({ length: size }, (_, i) => square.subarray(i * size, (i + 1) * size));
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
        const weight = j === i ? 0 : Math.max(0, 1 - ((rows[i][j] - own * last[j]) / reach) ** 2) ** 2;
        products += weight * last[j] * (rows[i][j] - own * last[j]);
        squares += weight * last[j] ** 2;
      }
      // All weights move at once, so each takes half of its step.
      return own + products / squares / 2;
    });
  }
  return w;
}

/** The regions' weights in a global signal that was regressed out, or null where there is no sign of one. */
function globalWeights(precision: Float64Array[]): Float64Array | null {
  const scales = Float64Array.from(precision, (row, i) => row[i] ** -0.5);
  const sums = Float64Array.from(precision, sum);
  const root = Math.sqrt(sum(sums));
  const w = robustRankOne(
    precision.map((row, i) => row.map((value, j) => value * scales[i] * scales[j])),
    sums.map((value, i) => (value * scales[i]) / root),
  );
  const isGlobal = mean(w) ** 2 > dot(w, w) / w.length / 2;
  return isGlobal ? w.map((value, i) => value / scales[i]) : null;
}

/** Changes `precision`, the inverse of `correlation`, so that personal partial correlations lose the term. */
export function removeGlobalSignalTerm(
  precision: Float64Array,
  correlation: Float64Array,
  neighbourhoods: Neighbourhoods,
): void {
  const size = neighbourhoods.length;
  const rows = rowsOf(precision, size);
  const w = size >= FEWEST_REGIONS && globalWeights(rows);
  if (!w) return;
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
