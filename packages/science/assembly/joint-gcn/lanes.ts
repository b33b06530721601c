// Helpers on four float32 lanes. The kernels of this folder hold a matrix as one row per channel, with the
// regions along the row in the order that src/joint-gcn/layout.ts describes. Their sizes count floats.

/** From the byte offset of eight regions in a row, to that of their pairs in a pooled row. */
export function pairOf(offset: usize): usize {
  return (offset >> 6) << 5;
}

/** V8 widens the work that leads to two neighbouring stores to 256 bits, so hot loops take eight at a time. */
export function storeEight(address: usize, low: v128, high: v128): void {
  v128.store(address, low);
  v128.store(address, high, 16);
}

export function sumLanes(v: v128): f32 {
  return (
    f32x4.extract_lane(v, 0) +
    f32x4.extract_lane(v, 1) +
    (f32x4.extract_lane(v, 2) + f32x4.extract_lane(v, 3))
  );
}

/** a · b + c, rounded twice so that every processor agrees. */
export function mulAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function addTo(address: usize, v: v128): void {
  v128.store(address, f32x4.add(v128.load(address), v));
}

/** Adding 1.5 · 2²³ rounds a small float to an integer, and leaves that integer in the low bits. */
export const ROUNDER: f32 = 12582912;

/** eˣ for x ≤ 0, to a relative error of 3e-7; it stops falling at x = −30. */
export function expOfNegative(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(<f32>Math.LOG2E));
  const rounded = f32x4.add(power, f32x4.splat(ROUNDER));
  const rest = f32x4.sub(power, f32x4.sub(rounded, f32x4.splat(ROUNDER)));
  // A minimax polynomial for 2^rest on −½ … ½.
  let y = mulAdd(f32x4.splat(1.3264727e-3), rest, f32x4.splat(9.6715126e-3));
  y = mulAdd(y, rest, f32x4.splat(5.5507337e-2));
  y = mulAdd(y, rest, f32x4.splat(2.4022242e-1));
  y = mulAdd(y, rest, f32x4.splat(6.9314698e-1));
  y = mulAdd(y, rest, f32x4.splat(1));
  return i32x4.add(y, i32x4.shl(rounded, 23));
}
