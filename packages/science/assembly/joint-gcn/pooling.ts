// SELU, dropout and 2 × 2 average pooling of one scan's modality, in one pass while it is in the cache.
import { expOfNegative, mulAdd, storeEight } from "../lanes";

/** From the byte offset of eight regions in a row, to that of their pairs in a pooled row. */
function pairOf(offset: usize): usize {
  return (offset >> 6) << 5;
}

/** SELU's slope above zero, and the depth that it falls to. */
const SELU = memory.data<f32>([1.0507009873554805, 1.7580993408473766]);

/** Fills `count` 16-bit draws, a multiple of 8, by hashing a counter that starts at `key`. */
export function fillDraws(draws: usize, count: usize, key: i32): void {
  let counter = i32x4.add(i32x4.splat(key), i32x4(0, 1, 2, 3));
  for (const end = draws + 2 * count; draws < end; draws += 16) {
    // Chris Wellons's "lowbias32" constants.
    let bits = i32x4.mul(v128.xor(counter, i32x4.shr_u(counter, 16)), i32x4.splat(0x7feb352d));
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x846ca68b));
    v128.store(draws, v128.xor(bits, i32x4.shr_u(bits, 16)));
    counter = i32x4.add(counter, i32x4.splat(4));
  }
}

/** SELU's slope where z ≤ 0. Less the depth, it is SELU's value there, and zero elsewhere. */
function curveOf(z: v128, depth: v128): v128 {
  return f32x4.mul(expOfNegative(f32x4.pmin(z, f32x4.splat(0))), depth);
}

function slopeOf(z: v128, curve: v128, scale: v128): v128 {
  return v128.bitselect(scale, curve, f32x4.lt(f32x4.splat(0), z));
}

function selu(z: v128, curve: v128, scale: v128, depth: v128): v128 {
  return mulAdd(f32x4.pmax(z, f32x4.splat(0)), scale, f32x4.sub(curve, depth));
}

/**
 * Pools Z, and overwrites it with the slope of each pooled value in its inputs. An input is kept where its
 * signed draw reaches `threshold`. `weights` holds each pair's factor, which is zero for padding.
 */
export function pool(
  pooled: usize,
  z: usize,
  draws: usize,
  threshold: i32,
  weights: usize,
  channels: usize,
  width: usize,
): void {
  const scale = v128.load32_splat(SELU);
  const depth = v128.load32_splat(SELU, 4);
  const limit = i32x4.splat(threshold - 1);
  memory.fill(pooled, 0, channels * width);
  for (let channel: usize = 0; channel < channels; channel++) {
    const row = pooled + (channel / 2) * width * 2;
    for (let at: usize = 0; at < width * 4; at += 32, z += 32, draws += 16) {
      const weight = weights + pairOf(at);
      const sum = row + pairOf(at);
      const kept0 = v128.and(v128.load(weight), i32x4.gt_s(v128.load16x4_s(draws), limit));
      const kept1 = v128.and(v128.load(weight, 16), i32x4.gt_s(v128.load16x4_s(draws, 8), limit));
      const z0 = v128.load(z);
      const z1 = v128.load(z, 16);
      const curve0 = curveOf(z0, depth);
      const curve1 = curveOf(z1, depth);
      storeEight(
        sum,
        mulAdd(selu(z0, curve0, scale, depth), kept0, v128.load(sum)),
        mulAdd(selu(z1, curve1, scale, depth), kept1, v128.load(sum, 16)),
      );
      storeEight(
        z,
        f32x4.mul(slopeOf(z0, curve0, scale), kept0),
        f32x4.mul(slopeOf(z1, curve1, scale), kept1),
      );
    }
  }
}

export function poolBackward(dZ: usize, dPooled: usize, slopes: usize, channels: usize, width: usize): void {
  for (let channel: usize = 0; channel < channels; channel++) {
    const row = dPooled + (channel / 2) * width * 2;
    for (let at: usize = 0; at < width * 4; at += 32, dZ += 32, slopes += 32) {
      const gradient = row + pairOf(at);
      storeEight(
        dZ,
        f32x4.mul(v128.load(gradient), v128.load(slopes)),
        f32x4.mul(v128.load(gradient, 16), v128.load(slopes, 16)),
      );
    }
  }
}
