// Proximal maps of the joint lassos. A run is one entry's float64 values in all groups, `count` of them.
// src/joint-ggm/lasso/penalties.ts numbers the penalties.

const FUSED = 0;
const ADJACENT_FUSED = 1;

function get(run: usize, k: i32): f64 {
  return load<f64>(run + 8 * <usize>k);
}

function set(run: usize, k: i32, value: f64): void {
  store<f64>(run + 8 * <usize>k, value);
}

/** One instruction, where the scalar maximum branches, and branches are unpredictable here. */
function larger(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

function positive(value: f64): f64 {
  return larger(value, 0);
}

function soft(value: f64, amount: f64): f64 {
  return positive(value - amount) - positive(-value - amount);
}

/** Total-variation denoising: the slopes of the shortest path within `tie` of the running sums. */
function tautString(run: usize, count: i32, tie: f64): void {
  for (let start = 0, offset = 0.0; start < count; ) {
    let lowest = f64.NEGATIVE_INFINITY;
    let highest = f64.POSITIVE_INFINITY;
    let lowEnd = start;
    let highEnd = start;
    let bendsUp = false;
    for (let k = start, total = offset; k < count; k++) {
      total += get(run, k);
      const slack = k < count - 1 ? tie : 0;
      const share = 1 / <f64>(k - start + 1);
      const floor = (total - slack) * share;
      const ceiling = (total + slack) * share;
      bendsUp = floor > highest;
      if (bendsUp || ceiling < lowest) break;
      lowEnd = select(k, lowEnd, floor >= lowest);
      highEnd = select(k, highEnd, ceiling <= highest);
      lowest = larger(lowest, floor);
      highest = -larger(-highest, -ceiling);
    }
    for (const end = bendsUp ? highEnd : lowEnd; start <= end; start++)
      set(run, start, bendsUp ? highest : lowest);
    offset = bendsUp ? -tie : tie;
  }
}

/** Fusing all groups keeps their order, so it is a shift by rank and then an isotonic regression. */
function fuseByRank(run: usize, count: i32, tie: f64, work: usize): void {
  const ranks = work;
  const sums = work + 8 * <usize>count;
  const sizes = sums + 8 * <usize>count;
  const levels = sizes + 8 * <usize>count;
  for (let k = 0; k < count; k++) {
    let rank = 0;
    for (let l = 0; l < k; l++) rank += <i32>(get(run, l) <= get(run, k));
    for (let l = k + 1; l < count; l++) rank += <i32>(get(run, l) < get(run, k));
    set(ranks, k, rank);
    set(levels, rank, get(run, k) - tie * <f64>(2 * rank - count + 1));
  }
  let top = -1;
  for (let rank = 0; rank < count; rank++) {
    let sum = get(levels, rank);
    let size = 1.0;
    for (; top >= 0 && get(sums, top) * size >= sum * get(sizes, top); top--) {
      sum += get(sums, top);
      size += get(sizes, top);
    }
    set(sums, ++top, sum);
    set(sizes, top, size);
  }
  for (let block = 0, rank = 0; block <= top; block++) {
    const level = get(sums, block) / get(sizes, block);
    for (const end = rank + <i32>get(sizes, block); rank < end; rank++) set(levels, rank, level);
  }
  for (let k = 0; k < count; k++) set(run, k, get(levels, <i32>get(ranks, k)));
}

/** The run's norm, or the sum of its differences. */
function spreadOf(penalty: i32, run: usize, count: i32): f64 {
  let total = 0.0;
  for (let k = 0; k < count; k++) {
    if (penalty > ADJACENT_FUSED) total += get(run, k) * get(run, k);
    else
      for (let l = penalty === FUSED ? 0 : max(0, k - 1); l < k; l++) total += abs(get(run, k) - get(run, l));
  }
  return penalty > ADJACENT_FUSED ? sqrt(total) : total;
}

/**
 * Replaces each run by its proximal point under sparsity · Σ|x| + tie · spread, and adds the results' Σ|x| and
 * spread to the two numbers at `totals`. `work` holds four runs.
 */
export function shrinkRuns(
  penalty: i32,
  runs: usize,
  runCount: i32,
  count: i32,
  sparsity: f64,
  tie: f64,
  totals: usize,
  work: usize,
): void {
  let sizes = 0.0;
  let spreads = 0.0;
  for (let run = runs; runCount > 0; runCount--, run += 8 * <usize>count) {
    let sum = 0.0;
    let survivors = 0.0;
    for (let k = 0; k < count; k++) {
      sum += get(run, k);
      const rest = positive(abs(get(run, k)) - sparsity);
      survivors += rest * rest;
    }
    // Most runs vanish, or fuse into one value, and both are quick to tell.
    const centre = sum / <f64>count;
    let strain = penalty === ADJACENT_FUSED ? 0.0 : 1.0;
    for (let k = 0, drift = 0.0; penalty === ADJACENT_FUSED && k < count; k++) {
      drift += get(run, k) - centre;
      strain += positive(abs(drift) - tie);
    }
    if (strain === 0 || survivors <= (penalty > ADJACENT_FUSED ? tie * tie : 0)) {
      const level = strain === 0 ? soft(centre, sparsity) : 0;
      for (let k = 0; k < count; k++) set(run, k, level);
      sizes += <f64>count * abs(level);
      continue;
    }
    if (penalty === FUSED) fuseByRank(run, count, tie, work);
    if (penalty === ADJACENT_FUSED) tautString(run, count, tie);
    const kept = penalty > ADJACENT_FUSED ? 1 - tie / sqrt(survivors) : 1;
    for (let k = 0; k < count; k++) {
      set(run, k, kept * soft(get(run, k), sparsity));
      sizes += abs(get(run, k));
    }
    spreads += spreadOf(penalty, run, count);
  }
  set(totals, 0, get(totals, 0) + sizes);
  set(totals, 1, get(totals, 1) + spreads);
}
