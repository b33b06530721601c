import gammaln from "@stdlib/math-base-special-gammaln";
import { createRandom, type Random } from "../../random/random.ts";

export interface IntegrationOptions {
  ordered: boolean;
  /** Each group's weight in a cluster's combined score. */
  weights: number[];
  seed: number;
}

/** Up to here, the 2^(K−1) splits cost less than the sampler's sweeps. */
const MOST_ENUMERATED = 15;
const DISCARDED_SWEEPS = 50;
const SWEEPS = 500;

/** Averages a pair's cluster scores over ways to split the groups in two, with the published hyperparameters. */
class Splits {
  readonly psi: Float64Array;
  /** The cluster of each group, 0 or 1. */
  readonly side: Uint8Array;
  readonly integrated: Float64Array;
  private readonly options: IntegrationOptions;
  private readonly logPrior: number[];
  private readonly logConstant: number[];
  private readonly sums = new Float64Array(4);

  constructor(options: IntegrationOptions) {
    const count = options.weights.length;
    this.options = options;
    this.psi = new Float64Array(count);
    this.side = new Uint8Array(count);
    this.integrated = new Float64Array(count);
    const chances = options.ordered ? count - 1 : count;
    this.logPrior = Array.from({ length: count }, (_, c) => gammaln(1 + c) + gammaln(10 + chances - c));
    this.logConstant = Array.from({ length: count + 1 }, (_, m) =>
      m === 0 ? 0 : gammaln((m + 1) / 2) - Math.log(m) / 2 - (m / 2) * Math.log(2 * Math.PI),
    );
  }

  logWeight(): number {
    const { psi, side } = this;
    let [size, switches, sum, squares, otherSum, otherSquares] = [0, 0, 0, 0, 0, 0];
    for (let k = 0; k < psi.length; k++) {
      const inside = side[k] * psi[k];
      const outside = psi[k] - inside;
      size += side[k];
      sum += inside;
      squares += inside * inside;
      otherSum += outside;
      otherSquares += outside * outside;
      if (k > 0) switches += side[k] ^ side[k - 1];
    }
    const otherSize = psi.length - size;
    const prior = this.logPrior[this.options.ordered ? switches : Math.min(size, otherSize)];
    return prior + this.logFit(size, sum, squares) + this.logFit(otherSize, otherSum, otherSquares);
  }

  private logFit(size: number, sum: number, squares: number): number {
    if (size < 2) return this.logConstant[size];
    return this.logConstant[size] - ((size + 1) / 2) * Math.log((squares - (sum * sum) / size) / 2 + 1);
  }

  /** Adds to each group `share` of its own cluster's combined score. */
  credit(share: number): void {
    const { psi, side, sums, integrated } = this;
    const { weights } = this.options;
    sums[0] = sums[1] = sums[2] = sums[3] = 0;
    for (let k = 0; k < psi.length; k++) {
      sums[side[k]] += weights[k] * psi[k];
      sums[2 + side[k]] += weights[k] * weights[k];
    }
    sums[0] *= share / Math.sqrt(sums[2]);
    sums[1] *= share / Math.sqrt(sums[3]);
    for (let k = 0; k < psi.length; k++) integrated[k] += sums[side[k]];
  }

  flip(from: number, to: number): void {
    for (let k = from; k < to; k++) this.side[k] ^= 1;
  }

  /** Returns the total weight. The last group stays put, since swapping the clusters changes nothing. */
  enumerate(): number {
    let total = 0;
    for (let split = 1; split <= 2 ** (this.psi.length - 1); split++) {
      const weight = Math.exp(this.logWeight());
      this.credit(weight);
      total += weight;
      // Gray code: flipping the lowest set bit of the counter visits every split once.
      this.side[31 - Math.clz32(split & -split)] ^= 1;
    }
    return total;
  }

  /** Gibbs sampling over single flips and suffix flips. Returns the total weight. */
  sample(random: Random): number {
    const count = this.psi.length;
    let current = this.logWeight();
    let stay = 0;
    for (let sweep = -DISCARDED_SWEEPS; sweep < SWEEPS; sweep++) {
      for (let move = 0; move < 2 * count; move++) {
        const from = move % count;
        const to = move < count ? from + 1 : count;
        this.flip(from, to);
        const proposed = this.logWeight();
        this.flip(from, to);
        if (random.uniform() * (1 + Math.exp(current - proposed)) < 1) {
          this.credit(stay);
          this.flip(from, to);
          current = proposed;
          stay = 0;
        }
        if (sweep >= 0) stay++;
      }
    }
    this.credit(stay);
    return 2 * count * SWEEPS;
  }
}

/** The published Bayesian integration of each pair's ψ scores over the groups. */
export function integrateScores(
  psi: Float64Array[],
  options: IntegrationOptions,
  exact = psi.length <= MOST_ENUMERATED,
): Float64Array[] {
  const splits = new Splits(options);
  const random = createRandom(options.seed);
  const integrated = psi.map((scores) => new Float64Array(scores.length));
  for (let pair = 0; pair < psi[0].length; pair++) {
    for (let k = 0; k < psi.length; k++) {
      splits.psi[k] = psi[k][pair];
      splits.side[k] = 0;
      splits.integrated[k] = 0;
    }
    const total = exact ? splits.enumerate() : splits.sample(random);
    for (let k = 0; k < psi.length; k++) integrated[k][pair] = splits.integrated[k] / total;
  }
  return integrated;
}
