/** Totals from which the mean of many matrices follows, each pair over the matrices that have it. */
export interface RunningMean {
  sums: Float64Array;
  counts: Int32Array;
}

export function emptyMean(length: number): RunningMean {
  return { sums: new Float64Array(length), counts: new Int32Array(length) };
}

export function addToMean({ sums, counts }: RunningMean, values: ArrayLike<number>): void {
  for (let at = 0; at < sums.length; at++) {
    if (Number.isNaN(values[at])) continue;
    sums[at] += values[at];
    counts[at]++;
  }
}

/** NaN where no matrix had a value. */
export function meanSoFar({ sums, counts }: RunningMean): Float32Array {
  return Float32Array.from(sums, (sum, at) => sum / counts[at]);
}
