import { addToMean, emptyMean, meanSoFar } from "../connectome/mean.ts";

/** Each column's value becomes (value − centre) · factor. A constant column has the factor zero. */
export interface Scaling {
  centre: Float32Array;
  factor: Float32Array;
}

/** Standardises the columns of a matrix on the given rows, with n in the denominator. It skips NaN. */
export function fitScaling(matrix: Float32Array, width: number, rows: Int32Array): Scaling {
  const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(width));
  for (const row of rows) {
    for (let column = 0, at = row * width; column < width; column++, at++) {
      const value = matrix[at];
      if (Number.isNaN(value)) continue;
      counts[column]++;
      sums[column] += value;
      squares[column] += value * value;
    }
  }
  const centre = Float32Array.from(sums, (total, column) => total / (counts[column] || 1));
  const factor = Float32Array.from(squares, (total, column) => {
    const variance = total / counts[column] - (sums[column] / counts[column]) ** 2;
    // Anything smaller is the rounding of float32 data.
    return variance > 1e-11 * (total / counts[column]) ? variance ** -0.5 : 0;
  });
  return { centre, factor };
}

export function meanOfRows(rows: ArrayLike<number>[]): Float32Array {
  const running = emptyMean(rows[0].length);
  for (const row of rows) addToMean(running, row);
  return meanSoFar(running);
}

/** A standardised copy, in which NaN becomes zero. */
export function applyScaling(matrix: Float32Array, { centre, factor }: Scaling): Float32Array {
  return matrix.map((value, at) => (value - centre[at % centre.length]) * factor[at % centre.length] || 0);
}
