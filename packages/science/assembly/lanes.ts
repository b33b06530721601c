// Helpers on four float32 lanes.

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

// V8 rebuilds a vector constant with up to seven instructions at each use, where a load takes one.

const ROUNDING = memory.data<f32>([12582912]);

/** Adding this, 1.5 · 2²³, rounds a small float to an integer and leaves that integer in the low bits. */
function rounder(): v128 {
  return v128.load32_splat(ROUNDING);
}

/** The lowest exponent, and log₂ e. */
const RANGE = memory.data<f32>([-30, <f32>Math.LOG2E]);
/** A minimax polynomial for 2ˣ on −½ … ½, from the highest power down. */
const POWER_OF_TWO = memory.data<f32>([
  1.3264727e-3, 9.6715126e-3, 5.5507337e-2, 2.4022242e-1, 6.9314698e-1, 1,
]);

/** eˣ for x ≤ 0, to about the precision of float32; it stops falling at x = −30. */
export function expOfNegative(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, v128.load32_splat(RANGE)), v128.load32_splat(RANGE, 4));
  const offset = rounder();
  const rounded = f32x4.add(power, offset);
  const rest = f32x4.sub(power, f32x4.sub(rounded, offset));
  let y = mulAdd(v128.load32_splat(POWER_OF_TWO), rest, v128.load32_splat(POWER_OF_TWO, 4));
  y = mulAdd(y, rest, v128.load32_splat(POWER_OF_TWO, 8));
  y = mulAdd(y, rest, v128.load32_splat(POWER_OF_TWO, 12));
  y = mulAdd(y, rest, v128.load32_splat(POWER_OF_TWO, 16));
  y = mulAdd(y, rest, v128.load32_splat(POWER_OF_TWO, 20));
  return i32x4.add(y, i32x4.shl(rounded, 23));
}
