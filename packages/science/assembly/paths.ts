// Shortest paths of undirected graphs. Brain graphs are small and dense enough that Floyd–Warshall on vectors
// beats Dijkstra's search. Matrices are stored by rows, with a stride that is a multiple of 8 entries.

/** Pivots applied in one sweep over the matrix. */
const PIVOTS: usize = 4;

function relax<T>(best: v128, toPivot: v128, fromPivot: v128): v128 {
  return v128.pmin<T>(best, v128.add<T>(toPivot, fromPivot));
}

/** Copies the rows of the next pivots out of the lower triangle, each relaxed by those before it. */
function gatherPivots<T>(matrix: usize, size: usize, rowBytes: usize, first: usize, pivots: usize): void {
  const entry = sizeof<T>();
  for (let p: usize = 0; p < PIVOTS; p++) {
    const node = min(first + p, size - 1);
    const row = pivots + p * rowBytes;
    memory.copy(row, matrix + node * rowBytes, rowBytes);
    for (let i = node + 1; i < size; i++) {
      store<T>(row + i * entry, load<T>(matrix + i * rowBytes + node * entry));
    }
    for (let earlier = pivots; earlier < row; earlier += rowBytes) {
      const toPivot = v128.splat<T>(load<T>(earlier + node * entry));
      for (let at: usize = 0; at < rowBytes; at += 16) {
        v128.store(row + at, relax<T>(v128.load(row + at), toPivot, v128.load(earlier + at)));
      }
    }
  }
}

/** Turns the lengths in the lower triangle into distances. `pivots` is room for four rows. */
function floydWarshall<T>(matrix: usize, size: usize, stride: usize, pivots: usize): void {
  const entry = sizeof<T>();
  const rowBytes = stride * entry;
  for (let first: usize = 0; first < size; first += PIVOTS) {
    gatherPivots<T>(matrix, size, rowBytes, first, pivots);
    for (let i: usize = 0; i < size; i++) {
      let p0 = pivots;
      let p1 = p0 + rowBytes;
      let p2 = p1 + rowBytes;
      let p3 = p2 + rowBytes;
      const to0 = v128.splat<T>(load<T>(p0 + i * entry));
      const to1 = v128.splat<T>(load<T>(p1 + i * entry));
      const to2 = v128.splat<T>(load<T>(p2 + i * entry));
      const to3 = v128.splat<T>(load<T>(p3 + i * entry));
      let row = matrix + i * rowBytes;
      for (const end = row + i * entry; row < end; row += 32, p0 += 32, p1 += 32, p2 += 32, p3 += 32) {
        let low = relax<T>(v128.load(row), to0, v128.load(p0));
        let high = relax<T>(v128.load(row, 16), to0, v128.load(p0, 16));
        low = relax<T>(low, to1, v128.load(p1));
        high = relax<T>(high, to1, v128.load(p1, 16));
        low = relax<T>(low, to2, v128.load(p2));
        high = relax<T>(high, to2, v128.load(p2, 16));
        low = relax<T>(low, to3, v128.load(p3));
        high = relax<T>(high, to3, v128.load(p3, 16));
        v128.store(row, low);
        v128.store(row, high, 16);
      }
    }
  }
}

export function distances32(matrix: usize, size: usize, stride: usize, pivots: usize): void {
  floydWarshall<f32>(matrix, size, stride, pivots);
}

export function distances64(matrix: usize, size: usize, stride: usize, pivots: usize): void {
  floydWarshall<f64>(matrix, size, stride, pivots);
}

/**
 * Lists the origins from which the edge between two nodes lies on a shortest path: those whose distances to
 * the two ends differ by at least `length`. Takes the two rows of float64 distances and returns the count.
 */
export function originsUsingEdge(
  rowA: usize,
  rowB: usize,
  stride: usize,
  length: f64,
  origins: usize,
): usize {
  const limit = f64x2.splat(length);
  let next = origins;
  for (let base: usize = 0; base < stride; base += 64) {
    let hits: u64 = 0;
    const end = min<usize>(64, stride - base);
    for (let i: usize = 0; i < end; i += 4) {
      const a = rowA + 8 * (base + i);
      const b = rowB + 8 * (base + i);
      const low = f64x2.ge(f64x2.abs(f64x2.sub(v128.load(a), v128.load(b))), limit);
      const high = f64x2.ge(f64x2.abs(f64x2.sub(v128.load(a, 16), v128.load(b, 16))), limit);
      hits |= u64(i32x4.bitmask(v128.shuffle<i32>(low, high, 0, 2, 4, 6))) << u64(i);
    }
    for (; hits !== 0; hits &= hits - 1, next += 4) store<u32>(next, u32(base) + u32(ctz(hits)));
  }
  return (next - origins) / 4;
}
