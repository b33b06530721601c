import { addScaled } from "../linalg/orthonormal.ts";

/** Adds one visit's covariates times their slopes to `totals`. Taking two at a time halves the passes over it. */
export function addCovariateEffects(totals: Float64Array, slopes: Float64Array[], values: number[]): void {
  for (let k = 0; k + 1 < slopes.length; k += 2)
    addTwo(totals, values[k], slopes[k], values[k + 1], slopes[k + 1]);
  if (slopes.length % 2) addScaled(totals, values[slopes.length - 1], slopes[slopes.length - 1]);
}

function addTwo(totals: Float64Array, a: number, first: Float64Array, b: number, second: Float64Array): void {
  for (let f = 0, count = totals.length; f < count; f++) totals[f] += a * first[f] + b * second[f];
}
