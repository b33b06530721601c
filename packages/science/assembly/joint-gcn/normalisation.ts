// Batch normalisation of each column of a matrix whose rows lie `stride` floats apart. Every pass walks
// along rows, which the processor can prefetch.
import { addTo, mulAdd } from "../lanes";

/** The mean and the biased variance of each column. */
export function columnMoments(
  mean: usize,
  variance: usize,
  input: usize,
  rows: usize,
  columns: usize,
  stride: usize,
): void {
  const share = f32x4.splat(1 / <f32>rows);
  const end = input + 4 * rows * stride;
  memory.fill(mean, 0, 4 * columns);
  memory.fill(variance, 0, 4 * columns);
  // Distances from the first row are small, so their squares lose little to cancellation.
  for (let row = input; row < end; row += 4 * stride) {
    for (let at: usize = 0; at < 4 * columns; at += 16) {
      const distance = f32x4.sub(v128.load(row + at), v128.load(input + at));
      addTo(mean + at, distance);
      addTo(variance + at, f32x4.mul(distance, distance));
    }
  }
  for (let at: usize = 0; at < 4 * columns; at += 16) {
    const offset = f32x4.mul(v128.load(mean + at), share);
    const spread = f32x4.sub(f32x4.mul(v128.load(variance + at), share), f32x4.mul(offset, offset));
    v128.store(mean + at, f32x4.add(v128.load(input + at), offset));
    v128.store(variance + at, f32x4.pmax(spread, f32x4.splat(0)));
  }
}

/** out = (input − mean) ⊙ gain + shift */
export function normalise(
  out: usize,
  input: usize,
  mean: usize,
  gain: usize,
  shift: usize,
  rows: usize,
  columns: usize,
  stride: usize,
): void {
  for (let row: usize = 0; row < 4 * rows * stride; row += 4 * stride) {
    for (let at: usize = 0; at < 4 * columns; at += 16) {
      const centred = f32x4.sub(v128.load(input + row + at), v128.load(mean + at));
      v128.store(out + row + at, mulAdd(centred, v128.load(gain + at), v128.load(shift + at)));
    }
  }
}

/**
 * Turns the output's `gradient` into the input's, in place. `precision` is one over the deviation, and
 * `gain` its product with the learned scale. It sets, and does not add to, `dScale` and `dShift`.
 */
export function normaliseBackward(
  gradient: usize,
  dScale: usize,
  dShift: usize,
  input: usize,
  mean: usize,
  precision: usize,
  gain: usize,
  rows: usize,
  columns: usize,
  stride: usize,
): void {
  memory.fill(dScale, 0, 4 * columns);
  memory.fill(dShift, 0, 4 * columns);
  for (let row: usize = 0; row < 4 * rows * stride; row += 4 * stride) {
    for (let at: usize = 0; at < 4 * columns; at += 16) {
      const standard = f32x4.mul(
        f32x4.sub(v128.load(input + row + at), v128.load(mean + at)),
        v128.load(precision + at),
      );
      const dOut = v128.load(gradient + row + at);
      addTo(dShift + at, dOut);
      addTo(dScale + at, f32x4.mul(dOut, standard));
    }
  }
  const share = f32x4.splat(1 / <f32>rows);
  for (let row: usize = 0; row < 4 * rows * stride; row += 4 * stride) {
    for (let at: usize = 0; at < 4 * columns; at += 16) {
      const standard = f32x4.mul(
        f32x4.sub(v128.load(input + row + at), v128.load(mean + at)),
        v128.load(precision + at),
      );
      const explained = f32x4.mul(mulAdd(standard, v128.load(dScale + at), v128.load(dShift + at)), share);
      const rest = f32x4.sub(v128.load(gradient + row + at), explained);
      v128.store(gradient + row + at, f32x4.mul(rest, v128.load(gain + at)));
    }
  }
}
