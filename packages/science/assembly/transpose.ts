/** Writes the transpose of `input`, whose row and column counts are multiples of 4. Strides count floats. */
export function transpose(
  out: usize,
  outStride: usize,
  input: usize,
  inputStride: usize,
  rows: usize,
  columns: usize,
): void {
  outStride *= 4;
  inputStride *= 4;
  for (let row: usize = 0; row < rows; row += 4) {
    for (let column: usize = 0; column < columns; column += 4) {
      const from = input + row * inputStride + 4 * column;
      const a = v128.load(from);
      const b = v128.load(from + inputStride);
      const c = v128.load(from + 2 * inputStride);
      const d = v128.load(from + 3 * inputStride);
      const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      const to = out + column * outStride + 4 * row;
      v128.store(to, v128.shuffle<f64>(abLow, cdLow, 0, 2));
      v128.store(to + outStride, v128.shuffle<f64>(abLow, cdLow, 1, 3));
      v128.store(to + 2 * outStride, v128.shuffle<f64>(abHigh, cdHigh, 0, 2));
      v128.store(to + 3 * outStride, v128.shuffle<f64>(abHigh, cdHigh, 1, 3));
    }
  }
}
