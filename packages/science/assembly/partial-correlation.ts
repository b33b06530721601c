// Partial correlations in eight correlation matrices at once. An entry is the eight float64 values of one
// cache line, so every step is the scalar algorithm on four vectors, and nothing is ever shuffled.

const ENTRY: usize = 64;

function entryOf(triangle: usize, size: usize, i: usize, j: usize): usize {
  const row = min(i, j);
  return triangle + ENTRY * ((row * (2 * size - row - 1)) / 2 + max(i, j) - row - 1);
}

/** out = (from − Σ left[k] · right[k]) · scale */
function eliminate(out: usize, from: usize, left: usize, right: usize, count: usize, scale: usize): void {
  let a = v128.load(from);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  for (const end = left + count * ENTRY; left < end; left += ENTRY, right += ENTRY) {
    a = f64x2.sub(a, f64x2.mul(v128.load(left), v128.load(right)));
    b = f64x2.sub(b, f64x2.mul(v128.load(left, 16), v128.load(right, 16)));
    c = f64x2.sub(c, f64x2.mul(v128.load(left, 32), v128.load(right, 32)));
    d = f64x2.sub(d, f64x2.mul(v128.load(left, 48), v128.load(right, 48)));
  }
  v128.store(out, f64x2.mul(a, v128.load(scale)));
  v128.store(out, f64x2.mul(b, v128.load(scale, 16)), 16);
  v128.store(out, f64x2.mul(c, v128.load(scale, 32)), 32);
  v128.store(out, f64x2.mul(d, v128.load(scale, 48)), 48);
}

/**
 * Writes the partial correlation of `node` with each partner, given the members other than that partner.
 * `members` and `partners` are int32 lists. `work` holds (memberCount + 3)² entries.
 */
export function partialCorrelations(
  out: usize,
  triangle: usize,
  size: usize,
  node: usize,
  members: usize,
  memberCount: usize,
  partners: usize,
  partnerCount: usize,
  work: usize,
): void {
  const zero = work;
  const one = work + ENTRY;
  const nodeVariance = work + 2 * ENTRY;
  const covariance = work + 3 * ENTRY;
  const partnerVariance = work + 4 * ENTRY;
  for (let lane: usize = 0; lane < ENTRY; lane += 16) {
    v128.store(zero + lane, f64x2.splat(0));
    v128.store(one + lane, f64x2.splat(1));
  }
  // The Cholesky factor with reciprocals on its diagonal, then one row for the node and one for a partner.
  const factor = work + 5 * ENTRY;
  const rowBytes = memberCount * ENTRY;
  const nodeRow = factor + memberCount * rowBytes;
  const partnerRow = nodeRow + rowBytes;

  for (let step: usize = 0; step <= memberCount + partnerCount; step++) {
    const isFactor = step < memberCount;
    const row = step > memberCount ? partnerRow : factor + step * rowBytes;
    let region = node;
    if (isFactor) region = load<u32>(members + 4 * step);
    if (step > memberCount) region = load<u32>(partners + 4 * (step - memberCount - 1));

    // A partner who is a member is solved as a unit vector, which yields its regression weight.
    let isMember = false;
    for (let k: usize = 0; step > memberCount && k < memberCount; k++) {
      if (<usize>load<u32>(members + 4 * k) === region) isMember = true;
    }
    const count = min(step, memberCount);
    for (let k: usize = 0; k < count; k++) {
      const member = <usize>load<u32>(members + 4 * k);
      const from = isMember ? (member === region ? one : zero) : entryOf(triangle, size, member, region);
      const factorRow = factor + k * rowBytes;
      eliminate(row + k * ENTRY, from, factorRow, row, k, factorRow + k * ENTRY);
    }

    if (isFactor) {
      const pivot = row + count * ENTRY;
      eliminate(pivot, one, row, row, count, one);
      for (let lane = pivot; lane < pivot + ENTRY; lane += 16) {
        v128.store(lane, f64x2.div(f64x2.splat(1), f64x2.sqrt(v128.load(lane))));
      }
    } else if (step === memberCount) {
      eliminate(nodeVariance, one, row, row, count, one);
    } else {
      eliminate(
        covariance,
        isMember ? zero : entryOf(triangle, size, node, region),
        nodeRow,
        row,
        count,
        one,
      );
      eliminate(partnerVariance, isMember ? zero : one, row, row, count, one);
      const result = out + (step - memberCount - 1) * ENTRY;
      for (let lane: usize = 0; lane < ENTRY; lane += 16) {
        let shared = v128.load(covariance + lane);
        let spread = f64x2.mul(v128.load(nodeVariance + lane), v128.load(partnerVariance + lane));
        if (isMember) {
          shared = f64x2.neg(shared);
          spread = f64x2.sub(f64x2.mul(shared, shared), spread);
        }
        v128.store(result + lane, f64x2.div(shared, f64x2.sqrt(spread)));
      }
    }
  }
}
