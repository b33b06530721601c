/** Matrices are row-major. Nothing here allocates unless it returns a new array, so it suits hot loops. */

/**
 * Overwrites the lower triangle of a symmetric matrix with L, where L·Lᵀ is the matrix. It reads and writes
 * only that triangle. Returns false if a pivot falls to `tolerance` times its diagonal entry or below.
 */
export function choleskyInPlace(matrix: Float64Array, size: number, tolerance = 1e-12): boolean {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j <= i; j++) {
      const other = j * size;
      let value = matrix[row + j];
      for (let k = 0; k < j; k++) value -= matrix[row + k] * matrix[other + k];
      if (j < i) matrix[row + j] = value / matrix[other + j];
      else if (value > tolerance * matrix[row + i]) matrix[row + i] = Math.sqrt(value);
      else return false;
    }
  }
  return true;
}

/** Overwrites `vector` with L⁻¹·vector. */
export function forwardSolve(factor: Float64Array, size: number, vector: Float64Array): Float64Array {
  for (let i = 0; i < size; i++) {
    let value = vector[i];
    for (let k = 0; k < i; k++) value -= factor[i * size + k] * vector[k];
    vector[i] = value / factor[i * size + i];
  }
  return vector;
}

/** Overwrites `vector` with L⁻ᵀ·vector. */
export function backSolve(factor: Float64Array, size: number, vector: Float64Array): Float64Array {
  for (let i = size - 1; i >= 0; i--) {
    const value = vector[i] / factor[i * size + i];
    vector[i] = value;
    for (let k = 0; k < i; k++) vector[k] -= factor[i * size + k] * value;
  }
  return vector;
}

/** Overwrites `vector` with the solution of (L·Lᵀ)·x = vector. */
export function choleskySolve(factor: Float64Array, size: number, vector: Float64Array): Float64Array {
  return backSolve(factor, size, forwardSolve(factor, size, vector));
}

/** The full inverse of L·Lᵀ. */
export function choleskyInverse(factor: Float64Array, size: number): Float64Array {
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    inverse[i * size + i] = 1;
    choleskySolve(factor, size, inverse.subarray(i * size, (i + 1) * size));
  }
  return inverse;
}
