// One scan's second moments of some variables y, given a few of its regions x. Matrices are float32, with rows
// of `width` floats, a multiple of 8. src/joint-ggm/participants/partials.ts says what y is.
import { mulAdd, storeEight } from "./lanes";

function get(row: usize, column: usize): f32 {
  return load<f32>(row + 4 * column);
}

function set(row: usize, column: usize, value: f32): void {
  store<f32>(row + 4 * column, value);
}

function addMultiple(to: usize, factor: f32, from: usize, length: usize): void {
  const share = f32x4.splat(factor);
  for (const end = to + 4 * length; to < end; to += 32, from += 32) {
    storeEight(
      to,
      mulAdd(share, v128.load(from), v128.load(to)),
      mulAdd(share, v128.load(from, 16), v128.load(to, 16)),
    );
  }
}

/** Turns rows that begin with a positive definite block L·Lᵀ into L⁻¹ times those rows. */
function whiten(rows: usize, count: usize, length: usize): void {
  for (let k: usize = 0; k < count; k++) {
    const row = rows + 4 * k * length;
    for (let earlier = rows; earlier < row; earlier += 4 * length) {
      addMultiple(row, -get(earlier, k), earlier, length);
    }
    const scale = f32x4.splat(1 / sqrt(get(row, k)));
    for (let at = row; at < row + 4 * length; at += 16) v128.store(at, f32x4.mul(v128.load(at), scale));
  }
}

/**
 * Writes three rows: var(y_node), var(y_j) and cov(y_node, y_j), each given the members other than j. `xx`,
 * `xy` and `yy` are the covariances, and `yVariances` is the last one's diagonal. `members` is an int32 list.
 * `work` holds `count` rows of width + 2 · count + 8 floats.
 */
export function conditionalMoments(
  out: usize,
  xx: usize,
  xy: usize,
  yy: usize,
  yVariances: usize,
  width: usize,
  node: usize,
  members: usize,
  count: usize,
  work: usize,
): void {
  // Each member's row holds its covariances with the members, a row of the identity, and those with y.
  const firstY: usize = (2 * count + 7) & ~7;
  const length = firstY + width;
  const end = work + 4 * count * length;
  for (let k: usize = 0; k < count; k++) {
    const row = work + 4 * k * length;
    const source: usize = 4 * width * load<u32>(members + 4 * k);
    memory.fill(row, 0, 4 * firstY);
    for (let l: usize = 0; l < count; l++) set(row, l, get(xx + source, load<u32>(members + 4 * l)));
    set(row, count + k, 1);
    memory.copy(row + 4 * firstY, xy + source, 4 * width);
  }
  whiten(work, count, length);

  const variances = out + 4 * width;
  const covariances = out + 8 * width;
  memory.copy(variances, yVariances, 4 * width);
  memory.copy(covariances, yy + 4 * node * width, 4 * width);
  for (let row = work + 4 * firstY; row < end; row += 4 * length) {
    addMultiple(covariances, -get(row, node), row, width);
    for (let at: usize = 0; at < 4 * width; at += 16) {
      const part = v128.load(row + at);
      v128.store(variances + at, f32x4.sub(v128.load(variances + at), f32x4.mul(part, part)));
    }
  }
  const nodeVariance = v128.load32_splat(variances + 4 * node);
  for (let at = out; at < variances; at += 16) v128.store(at, nodeVariance);

  // A member's own pair gets back what that member alone explains, which lies along its column of L⁻¹.
  for (let k: usize = 0; k < count; k++) {
    const member = <usize>load<u32>(members + 4 * k);
    let squares: f32 = 0;
    let ofNode: f32 = 0;
    let ofMember: f32 = 0;
    for (let row = work + 4 * k * length; row < end; row += 4 * length) {
      const weight = get(row, count + k);
      squares += weight * weight;
      ofNode += weight * get(row, firstY + node);
      ofMember += weight * get(row, firstY + member);
    }
    set(out, member, get(out, member) + (ofNode * ofNode) / squares);
    set(variances, member, get(variances, member) + (ofMember * ofMember) / squares);
    set(covariances, member, get(covariances, member) + (ofNode * ofMember) / squares);
  }
}
