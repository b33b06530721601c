// Float64 symmetric matrices, of which only the lower triangle counts. `size` is a multiple of 8.
import { tile } from "./tile";

const RANK: usize = 8;

/** Adds leftᵀ · right, where each factor has `depth` rows. Entries near the diagonal spill above it. */
export function addLowerProduct(matrix: usize, size: usize, left: usize, right: usize, depth: usize): void {
  const stride = size * 8;
  for (let i: usize = 0; i < size; i += 4) {
    for (let j: usize = 0; j <= i; j += 8) {
      tile<f64>(matrix + i * stride + 8 * j, stride, left + 8 * i, 8, stride, right + 8 * j, stride, depth);
    }
  }
}

function lowerEntry(matrix: usize, size: usize, i: usize, j: usize): usize {
  return matrix + 8 * (max(i, j) * size + min(i, j));
}

/**
 * Replaces the matrix by minus its inverse with the sweep operator, eight pivots at a time, and writes the
 * pivots, whose product is the determinant. Returns false if the matrix is not positive definite. `work`
 * holds 24 rows.
 */
export function sweepSymmetric(matrix: usize, size: usize, pivots: usize, work: usize): bool {
  const stride = size * 8;
  const panel = work;
  const left = work + RANK * stride;
  const right = left + RANK * stride;
  for (let first: usize = 0; first < size; first += RANK) {
    for (let j: usize = 0; j < size; j++) {
      for (let t: usize = 0; t < RANK; t++) {
        store<f64>(panel + t * stride + 8 * j, load<f64>(lowerEntry(matrix, size, first + t, j)));
      }
    }
    for (let t: usize = 0; t < RANK; t++) {
      const row = panel + t * stride;
      const column = (first + t) * 8;
      const pivot = load<f64>(row + column);
      if (!(pivot > 0)) return false;
      store<f64>(pivots + column, pivot);
      const reciprocal = f64x2.splat(1 / pivot);
      for (let at: usize = 0; at < stride; at += 16) {
        const value = v128.load(row + at);
        v128.store(left + t * stride + at, f64x2.neg(value));
        v128.store(right + t * stride + at, f64x2.mul(value, reciprocal));
        v128.store(row + at, f64x2.mul(value, reciprocal));
      }
      for (let other = panel; other < left; other += stride) {
        if (other === row) continue;
        const share = load<f64>(other + column);
        const factor = f64x2.splat(-share);
        for (let at: usize = 0; at < stride; at += 16) {
          v128.store(other + at, f64x2.add(v128.load(other + at), f64x2.mul(factor, v128.load(row + at))));
        }
        store<f64>(other + column, share / pivot);
      }
      store<f64>(row + column, -1 / pivot);
    }
    addLowerProduct(matrix, size, left, right, RANK);
    for (let j: usize = 0; j < size; j++) {
      for (let t: usize = 0; t < RANK; t++) {
        store<f64>(lowerEntry(matrix, size, first + t, j), load<f64>(panel + t * stride + 8 * j));
      }
    }
  }
  return true;
}
