// Products with a graph, which are four fifths of a training step. A graph is u uᵀ in float32 plus a rest in
// 16-bit integers, which multiply twice as fast and halve the memory that the scans take.
import { mulAdd, rounder, storeEight, sumLanes } from "../lanes";
import { tile } from "../tile";

/** The rest's columns are at most 65,000 long, so by Cauchy–Schwarz no sum leaves 32 bits. */
const ROW_LENGTH: f32 = 32700;

/** Writes eight partial sums of the squares of row ⊙ factor, and then eight of its products with u. */
function measure(lanes: usize, row: usize, factor: usize, u: usize, rowBytes: usize): void {
  let squares0 = f32x4.splat(0);
  let squares1 = f32x4.splat(0);
  let along0 = f32x4.splat(0);
  let along1 = f32x4.splat(0);
  for (const end = row + rowBytes; row < end; row += 32, factor += 32, u += 32) {
    const a = f32x4.mul(v128.load(row), v128.load(factor));
    const b = f32x4.mul(v128.load(row, 16), v128.load(factor, 16));
    squares0 = mulAdd(a, a, squares0);
    squares1 = mulAdd(b, b, squares1);
    along0 = mulAdd(a, v128.load(u), along0);
    along1 = mulAdd(b, v128.load(u, 16), along1);
  }
  storeEight(lanes, squares0, squares1);
  storeEight(lanes + 32, along0, along1);
}

function sumEight(lanes: usize): f32 {
  return sumLanes(f32x4.add(v128.load(lanes), v128.load(lanes, 16)));
}

function unitOf(lanes: usize): f32 {
  // Below 1e-15 the squares underflow, and the length could not be trusted.
  return max<f32>(sqrt(sumEight(lanes)), 1e-15) / ROW_LENGTH;
}

/** Rounds two vectors to 16-bit integers, and packs them lane by lane into words. */
function pack(even: v128, odd: v128, scale: v128, offset: v128): v128 {
  const low = i32x4.shr_u(i32x4.shl(mulAdd(even, scale, offset), 16), 16);
  return v128.or(low, i32x4.shl(mulAdd(odd, scale, offset), 16));
}

/** Rounds row ⊙ factor to multiples of `unit`, two neighbouring regions to a word. */
function quantise(words: usize, row: usize, factor: usize, unit: f32, rowBytes: usize): void {
  const scale = f32x4.splat(1 / unit);
  const offset = rounder();
  for (const end = row + rowBytes; row < end; row += 64, factor += 64, words += 32) {
    const even0 = f32x4.mul(v128.load(row), v128.load(factor));
    const even1 = f32x4.mul(v128.load(row, 16), v128.load(factor, 16));
    const odd0 = f32x4.mul(v128.load(row, 32), v128.load(factor, 32));
    const odd1 = f32x4.mul(v128.load(row, 48), v128.load(factor, 48));
    storeEight(words, pack(even0, odd0, scale, offset), pack(even1, odd1, scale, offset));
  }
}

/** out += (unit · sums + along · u) ⊙ factor */
function addSums(
  out: usize,
  sums: usize,
  unit: f32,
  u: usize,
  along: f32,
  factor: usize,
  rowBytes: usize,
): void {
  const scale = f32x4.splat(unit);
  const share = f32x4.splat(along);
  for (const end = out + rowBytes; out < end; out += 32, sums += 32, u += 32, factor += 32) {
    const low = mulAdd(f32x4.convert_i32x4_s(v128.load(sums)), scale, f32x4.mul(share, v128.load(u)));
    const high = mulAdd(
      f32x4.convert_i32x4_s(v128.load(sums, 16)),
      scale,
      f32x4.mul(share, v128.load(u, 16)),
    );
    storeEight(
      out,
      mulAdd(low, v128.load(factor), v128.load(out)),
      mulAdd(high, v128.load(factor, 16), v128.load(out, 16)),
    );
  }
}

/**
 * out += ((source ⊙ before) · graph) ⊙ after, where `before` and `after` hold one factor per region.
 * `channels` is a multiple of 4, and `scratch` has room for channels × (1.5 · width + 16) floats.
 */
export function propagate(
  out: usize,
  source: usize,
  before: usize,
  graph: usize,
  after: usize,
  scratch: usize,
  channels: usize,
  width: usize,
  pairs: usize,
): void {
  const rowBytes = width * 4;
  const u = graph;
  const graphUnit = load<f32>(graph + rowBytes);
  const panels = graph + rowBytes + 64;
  const sums = scratch;
  const words = sums + channels * rowBytes;
  const measures = words + (channels * rowBytes) / 2;
  for (let channel: usize = 0; channel < channels; channel++) {
    measure(measures + 64 * channel, source + channel * rowBytes, before, u, rowBytes);
  }
  for (let channel: usize = 0; channel < channels; channel++) {
    const row = channel * rowBytes;
    quantise(words + row / 2, source + row, before, unitOf(measures + 64 * channel), rowBytes);
  }
  for (let column: usize = 0; column < rowBytes; column += 64) {
    for (let row: usize = 0; row < channels * rowBytes; row += 4 * rowBytes) {
      tile<i16>(
        sums + row + column,
        rowBytes,
        words + row / 2,
        rowBytes / 2,
        4,
        panels + column * pairs,
        64,
        pairs,
      );
    }
  }
  for (let channel: usize = 0; channel < channels; channel++) {
    const row = channel * rowBytes;
    const lanes = measures + 64 * channel;
    addSums(out + row, sums + row, graphUnit * unitOf(lanes), u, sumEight(lanes + 32), after, rowBytes);
  }
}
