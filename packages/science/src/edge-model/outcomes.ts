import { dot } from "../linalg/orthonormal.ts";
import { finiteValues, mean } from "../statistics/descriptive.ts";
import type { Outcomes } from "./fit.ts";

export function rowsOf({ values, width }: Outcomes): Float32Array[] {
  return Array.from({ length: values.length / width }, (_, row) =>
    values.subarray(row * width, (row + 1) * width),
  );
}

export function columnOf({ values, width }: Outcomes, outcome: number): Float64Array {
  const column = new Float64Array(values.length / width);
  for (let row = 0; row < column.length; row++) column[row] = values[row * width + outcome];
  return column;
}

/** Up to `most` evenly spaced outcomes. */
export function sampleOutcomes(outcomes: Outcomes, most: number): Outcomes {
  const width = Math.min(outcomes.width, most);
  const values = new Float32Array((outcomes.values.length / outcomes.width) * width);
  for (const [visit, row] of rowsOf(outcomes).entries()) {
    for (let at = 0; at < width; at++)
      values[visit * width + at] = row[Math.floor((at * row.length) / width)];
  }
  return { values, width };
}

/** The mean of the values that are present; NaN if there are none. */
export function observedMean(values: ArrayLike<number>): number {
  let total = 0;
  let count = 0;
  for (let at = 0; at < values.length; at++) {
    if (Number.isNaN(values[at])) continue;
    total += values[at];
    count++;
  }
  return total / count;
}

/** Each outcome's mean of `score(value)` over the visits that have it. */
export function outcomeMeans(outcomes: Outcomes, score: (value: number) => number = Number): Float64Array {
  const totals = new Float64Array(outcomes.width);
  const counts = new Int32Array(outcomes.width);
  for (const row of rowsOf(outcomes)) {
    for (let at = 0; at < row.length; at++) {
      if (Number.isNaN(row[at])) continue;
      totals[at] += score(row[at]);
      counts[at]++;
    }
  }
  return totals.map((total, at) => total / counts[at]);
}

/** Zeroes the edges that are present in less than `share` of the visits. As constants, they go untested. */
export function blankRareEdges(outcomes: Outcomes, share: number): void {
  const presence = outcomeMeans(outcomes, (value) => Number(value !== 0));
  for (const row of rowsOf(outcomes)) {
    for (let at = 0; at < row.length; at++) if (presence[at] < share && row[at]) row[at] = 0;
  }
}

/**
 * How strongly each visit shows an earlier study's map of effects. A model of this one score estimates the
 * slope of the new map on the earlier one, with a test that needs no assumption about dependence among edges.
 */
export function patternScores(outcomes: Outcomes, pattern: Float64Array): number[] {
  const means = outcomeMeans(outcomes);
  const usable = means.map((value, at) => (Number.isNaN(value) ? value : pattern[at]));
  const centre = mean(finiteValues(usable));
  const weights = usable.map((effect) => effect - centre || 0);
  const squares = dot(weights, weights);
  return rowsOf(outcomes).map((row) => {
    let total = 0;
    for (let at = 0; at < row.length; at++) total += weights[at] * (row[at] - means[at]) || 0;
    return total / squares;
  });
}
