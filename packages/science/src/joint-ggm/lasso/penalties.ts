/**
 * How a lasso ties one entry of the precision matrix across the groups. `fused` penalises the differences of
 * all groups, as the paper does; `adjacent-fused` those of neighbours, off the diagonal only, as GGLasso does.
 */
export type PenaltyName = "fused" | "adjacent-fused" | "group";

export interface Penalty {
  value(entries: Float64Array): number;
  /** Overwrites the entries with their proximal point under `sparsity` · Σ|x| + `tie` · value(x). */
  shrink(entries: Float64Array, sparsity: number, tie: number): void;
  tiesDiagonal: boolean;
}

function softThreshold(entries: Float64Array, amount: number): void {
  for (let k = 0; k < entries.length; k++) {
    const value = entries[k];
    entries[k] = value > amount ? value - amount : value < -amount ? value + amount : 0;
  }
}

function length(entries: Float64Array): number {
  let squares = 0;
  for (let k = 0; k < entries.length; k++) squares += entries[k] * entries[k];
  return Math.sqrt(squares);
}

const group: Penalty = {
  tiesDiagonal: false,
  value: length,
  shrink(entries, sparsity, tie): void {
    softThreshold(entries, sparsity);
    const size = length(entries);
    const kept = size > tie ? 1 - tie / size : 0;
    for (let k = 0; k < entries.length; k++) entries[k] *= kept;
  },
};

/** Total-variation denoising: the slopes of the shortest path within `tie` of the running sums. */
function tautString(entries: Float64Array, tie: number): void {
  const last = entries.length - 1;
  for (let start = 0, offset = 0; start <= last; ) {
    let lowest = Number.NEGATIVE_INFINITY;
    let highest = Number.POSITIVE_INFINITY;
    let lowEnd = start;
    let highEnd = start;
    let bendsUp = false;
    for (let k = start, total = offset; k <= last; k++) {
      total += entries[k];
      const slack = k < last ? tie : 0;
      const floor = (total - slack) / (k - start + 1);
      const ceiling = (total + slack) / (k - start + 1);
      bendsUp = floor > highest;
      if (bendsUp || ceiling < lowest) break;
      if (floor >= lowest) {
        lowest = floor;
        lowEnd = k;
      }
      if (ceiling <= highest) {
        highest = ceiling;
        highEnd = k;
      }
    }
    for (const end = bendsUp ? highEnd : lowEnd; start <= end; start++)
      entries[start] = bendsUp ? highest : lowest;
    offset = bendsUp ? -tie : tie;
  }
}

const adjacentFused: Penalty = {
  tiesDiagonal: false,
  value(entries): number {
    let total = 0;
    for (let k = 1; k < entries.length; k++) total += Math.abs(entries[k] - entries[k - 1]);
    return total;
  },
  shrink(entries, sparsity, tie): void {
    tautString(entries, tie);
    softThreshold(entries, sparsity);
  },
};

/** Fusing all groups keeps their order, so it is a shift by rank and then an isotonic regression. */
function allFused(groupCount: number): Penalty {
  const order = new Int32Array(groupCount);
  const sums = new Float64Array(groupCount);
  const sizes = new Int32Array(groupCount);
  return {
    tiesDiagonal: true,
    value(entries): number {
      let total = 0;
      for (let k = 1; k < groupCount; k++)
        for (let l = 0; l < k; l++) total += Math.abs(entries[k] - entries[l]);
      return total;
    },
    shrink(entries, sparsity, tie): void {
      for (let k = 0; k < groupCount; k++) {
        let place = k;
        for (; place > 0 && entries[order[place - 1]] > entries[k]; place--) order[place] = order[place - 1];
        order[place] = k;
      }
      let top = -1;
      for (let rank = 0; rank < groupCount; rank++) {
        sums[++top] = entries[order[rank]] - tie * (2 * rank - groupCount + 1);
        sizes[top] = 1;
        for (; top > 0 && sums[top - 1] * sizes[top] >= sums[top] * sizes[top - 1]; top--) {
          sums[top - 1] += sums[top];
          sizes[top - 1] += sizes[top];
        }
      }
      for (let block = 0, rank = 0; block <= top; block++) {
        for (let left = sizes[block]; left > 0; left--) entries[order[rank++]] = sums[block] / sizes[block];
      }
      softThreshold(entries, sparsity);
    },
  };
}

export function createPenalty(name: PenaltyName, groupCount: number): Penalty {
  if (name === "fused") return allFused(groupCount);
  return name === "group" ? group : adjacentFused;
}
