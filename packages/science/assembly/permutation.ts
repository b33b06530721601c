// Correlates every edge's scores with every shuffled design. Only the few large correlations matter, so a
// 16-bit product finds the candidates and float32 measures them. src/edge-model/null-distribution.ts owns the
// layout. `depth` is a multiple of 8, edges come in fours and shuffles in sixteens.
import { tile } from "./tile";

/** Scores and designs have unit length, so no sum can overflow. */
const UNIT: f32 = 32767;

function rounded(at: usize): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(at), f32x4.splat(UNIT))));
}

export function quantiseScores(scores: usize, rough: usize, count: usize): void {
  for (const end = scores + 4 * count; scores < end; scores += 32, rough += 16) {
    v128.store(rough, i16x8.narrow_i32x4_s(rounded(scores), rounded(scores + 16)));
  }
}

/** Packs each shuffle's tested column into panels of sixteen shuffles, two rows at a time. */
export function quantiseDesigns(
  designs: usize,
  panels: usize,
  shuffles: usize,
  columns: usize,
  depth: usize,
): void {
  for (let shuffle: usize = 0; shuffle < shuffles; shuffle++) {
    const from = designs + 4 * shuffle * columns * depth;
    const to = panels + 2 * (shuffle & ~15) * depth + 4 * (shuffle & 15);
    for (let row: usize = 0; row < depth; row++) {
      store<i16>(to + 32 * (row & ~1) + 2 * (row & 1), i16(nearest(load<f32>(from + 4 * row) * UNIT)));
    }
  }
}

function dot(a: usize, b: usize, depth: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (const end = a + 4 * depth; a !== end; a += 32, b += 32) {
    low = f32x4.add(low, f32x4.mul(v128.load(a), v128.load(b)));
    high = f32x4.add(high, f32x4.mul(v128.load(a, 16), v128.load(b, 16)));
  }
  const sum = f32x4.add(low, high);
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

/** The correlation with the design's first column, given the others, which may explain at most `cap`. */
function partialCorrelation(scores: usize, design: usize, columns: usize, depth: usize, cap: f32): f32 {
  let explained: f32 = 0;
  for (let column: usize = 1; column < columns; column++) {
    const part = dot(scores, design + 4 * column * depth, depth);
    explained += part * part;
  }
  return dot(scores, design, depth) / sqrt<f32>(1 - min(explained, cap));
}

/** One bit for each of four rough correlations that reaches its limit. */
function reaching(sums: usize, limits: usize): u64 {
  return u64(i32x4.bitmask(i32x4.ge_s(i32x4.abs(v128.load(sums)), v128.load(limits))));
}

/**
 * Raises each shuffle's `largest` absolute statistic, and lists the statistics that reach `threshold` as pairs
 * of shuffle and edge, with a negative statistic's edge complemented. Returns the number of pairs. `limits`
 * starts at zero and holds the rough correlation below which an edge cannot matter to a shuffle.
 */
export function scanShuffles(
  scores: usize,
  rough: usize,
  edges: usize,
  designs: usize,
  panels: usize,
  shuffles: usize,
  columns: usize,
  depth: usize,
  cap: f32,
  threshold: f32,
  largest: usize,
  limits: usize,
  sums: usize,
  pairs: usize,
): usize {
  // By Cauchy–Schwarz, rounding both sides moves a correlation by less than this.
  const slack = (sqrt<f32>(f32(depth)) * 1.01) / UNIT;
  const shrink = sqrt<f32>(1 - cap);
  let next = pairs;
  for (let first: usize = 0; first < shuffles; first += 16) {
    for (let four: usize = 0; four < edges; four += 4) {
      tile<i16>(sums, 64, rough + 2 * four * depth, 2 * depth, 4, panels + 2 * first * depth, 64, depth / 2);
      let hits: u64 = 0;
      for (let at: usize = 0; at < 64; at += 4) {
        hits |= reaching(sums + 4 * at, limits + 4 * (first + (at & 15))) << u64(at);
      }
      for (; hits !== 0; hits &= hits - 1) {
        const at = usize(ctz(hits));
        const edge = four + (at >> 4);
        const shuffle = first + (at & 15);
        const design = designs + 4 * shuffle * columns * depth;
        const statistic = partialCorrelation(scores + 4 * edge * depth, design, columns, depth, cap);
        const best = max(abs(statistic), load<f32>(largest + 4 * shuffle));
        store<f32>(largest + 4 * shuffle, best);
        store<i32>(limits + 4 * shuffle, i32((min(best, threshold) * shrink - slack) * UNIT * UNIT));
        if (abs(statistic) < threshold) continue;
        store<i32>(next, i32(shuffle));
        store<i32>(next, statistic > 0 ? i32(edge) : ~i32(edge), 4);
        next += 8;
      }
    }
  }
  return (next - pairs) / 8;
}
