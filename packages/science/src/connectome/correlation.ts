import { pairCount } from "./triangle.ts";

/** With two frames every correlation is ±1. */
const FEWEST_FRAMES = 3;
const BLOCK = 4;

/**
 * Pearson's r between all regions of a frames × regions series, as a triangle. A region that is constant, or
 * has any value that is not finite, has no correlations: its pairs are NaN.
 */
export function correlateSeries(series: ArrayLike<number>, regionCount: number): Float32Array {
  const frames = series.length / regionCount;
  const triangle = new Float32Array(pairCount(regionCount));
  if (frames < FEWEST_FRAMES) return triangle.fill(Number.NaN);
  const unit = unitRows(series, regionCount, frames);
  const store = (i: number, j: number, product: number): void => {
    if (i < j && j < regionCount) triangle[(i * (2 * regionCount - i - 1)) / 2 + j - i - 1] = product;
  };
  // Two rows against four: eight independent sums for six loads keep the processor's adders busy.
  for (let i = 0; i < regionCount; i += 2) {
    for (let j = i; j < regionCount; j += BLOCK) {
      let [a0, a1, a2, a3, b0, b1, b2, b3] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let p = i * frames, q = j * frames, end = p + frames; p < end; p++, q++) {
        const a = unit[p];
        const b = unit[p + frames];
        const c0 = unit[q];
        const c1 = unit[q + frames];
        const c2 = unit[q + 2 * frames];
        const c3 = unit[q + 3 * frames];
        a0 += a * c0;
        a1 += a * c1;
        a2 += a * c2;
        a3 += a * c3;
        b0 += b * c0;
        b1 += b * c1;
        b2 += b * c2;
        b3 += b * c3;
      }
      store(i, j, a0);
      store(i, j + 1, a1);
      store(i, j + 2, a2);
      store(i, j + 3, a3);
      store(i + 1, j, b0);
      store(i + 1, j + 1, b1);
      store(i + 1, j + 2, b2);
      store(i + 1, j + 3, b3);
    }
  }
  return triangle;
}

/** Each region's series as a centred row of length one, followed by rows of zeros that fill the last block. */
function unitRows(series: ArrayLike<number>, regionCount: number, frames: number): Float64Array {
  const unit = new Float64Array((regionCount + BLOCK) * frames);
  for (let region = 0; region < regionCount; region++) {
    const start = region * frames;
    let sum = 0;
    for (let frame = 0; frame < frames; frame++) {
      // Measured from its first value, a constant series is exactly zero, and so divides to NaN below.
      unit[start + frame] = series[frame * regionCount + region] - series[region];
      sum += unit[start + frame];
    }
    let squares = 0;
    for (let at = start; at < start + frames; at++) {
      unit[at] -= sum / frames;
      squares += unit[at] * unit[at];
    }
    const length = Math.sqrt(squares);
    for (let at = start; at < start + frames; at++) unit[at] /= length;
  }
  return unit;
}
