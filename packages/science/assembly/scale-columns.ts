/** Turns each entry into (entry − centre) · factor, with its column's. `columns` is a multiple of 4. */
export function scaleColumns(
  matrix: usize,
  stride: usize,
  rows: usize,
  columns: usize,
  centres: usize,
  factors: usize,
): void {
  for (const end = matrix + 4 * rows * stride; matrix < end; matrix += 4 * stride) {
    for (let at: usize = 0; at < 4 * columns; at += 16) {
      const centred = f32x4.sub(v128.load(matrix + at), v128.load(centres + at));
      v128.store(matrix + at, f32x4.mul(centred, v128.load(factors + at)));
    }
  }
}
