// Float64 symmetric matrices, of which only the lower triangle counts. `size` is a multiple of 8.

const RANK: usize = 8;

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** Adds leftᵀ · right, where each factor has `depth` rows. Entries near the diagonal spill above it. */
export function addLowerProduct(matrix: usize, size: usize, left: usize, right: usize, depth: usize): void {
  const stride = size * 8;
  for (let i: usize = 0; i < size; i += 2) {
    for (let j: usize = 0; j <= i; j += 8) {
      const upper = matrix + i * stride + 8 * j;
      const lower = upper + stride;
      let a0 = v128.load(upper);
      let a1 = v128.load(upper, 16);
      let a2 = v128.load(upper, 32);
      let a3 = v128.load(upper, 48);
      let b0 = v128.load(lower);
      let b1 = v128.load(lower, 16);
      let b2 = v128.load(lower, 32);
      let b3 = v128.load(lower, 48);
      let from = left + 8 * i;
      for (let at = right + 8 * j, end = at + depth * stride; at < end; at += stride, from += stride) {
        const a = v128.load64_splat(from);
        const b = v128.load64_splat(from, 8);
        const c0 = v128.load(at);
        const c1 = v128.load(at, 16);
        const c2 = v128.load(at, 32);
        const c3 = v128.load(at, 48);
        a0 = addProduct(a0, a, c0);
        a1 = addProduct(a1, a, c1);
        a2 = addProduct(a2, a, c2);
        a3 = addProduct(a3, a, c3);
        b0 = addProduct(b0, b, c0);
        b1 = addProduct(b1, b, c1);
        b2 = addProduct(b2, b, c2);
        b3 = addProduct(b3, b, c3);
      }
      v128.store(upper, a0);
      v128.store(upper, a1, 16);
      v128.store(upper, a2, 32);
      v128.store(upper, a3, 48);
      v128.store(lower, b0);
      v128.store(lower, b1, 16);
      v128.store(lower, b2, 32);
      v128.store(lower, b3, 48);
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
          v128.store(other + at, addProduct(v128.load(other + at), factor, v128.load(row + at)));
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
