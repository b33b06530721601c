import { unpackTriangle } from "../../connectome/triangle.ts";
import { sum } from "../../statistics/descriptive.ts";
import { normalQuantile } from "../../statistics/distributions.ts";
import type { Neighbourhoods } from "./conditioning.ts";
import type { GroupMatrix } from "./group-matrix.ts";

/** A candidate with less variance left than this follows from the members. */
const EXHAUSTED = 1e-8;

/** One group's regression of one region on a growing set of members, by incremental Cholesky. */
class Regression {
  readonly size: number;
  /** Each region's residual covariance with the node. */
  readonly covariance: Float64Array;
  readonly variance: Float64Array;
  private readonly square: Float64Array;
  private readonly factor: Float64Array;
  private node = 0;
  private memberCount = 0;

  constructor({ correlation, size }: GroupMatrix, regionCount: number, cap: number) {
    this.size = size;
    this.square = unpackTriangle(correlation, regionCount, new Float64Array(regionCount ** 2), 1);
    this.factor = new Float64Array(cap * regionCount);
    this.covariance = new Float64Array(regionCount);
    this.variance = new Float64Array(regionCount);
  }

  restart(node: number): void {
    const regionCount = this.variance.length;
    this.node = node;
    this.memberCount = 0;
    this.covariance.set(this.square.subarray(node * regionCount, (node + 1) * regionCount));
    this.variance.fill(1);
  }

  add(member: number): void {
    const { covariance, variance, factor, square } = this;
    const count = variance.length;
    const row = this.memberCount++ * count;
    factor.set(square.subarray(member * count, (member + 1) * count), row);
    for (let earlier = 0; earlier < row; earlier += count) {
      const share = factor[earlier + member];
      for (let j = 0; j < count; j++) factor[row + j] -= share * factor[earlier + j];
    }
    const scale = 1 / Math.sqrt(variance[member]);
    const explained = factor[row + this.node] * scale;
    for (let j = 0; j < count; j++) {
      const loading = factor[row + j] * scale;
      factor[row + j] = loading;
      covariance[j] -= explained * loading;
      variance[j] -= loading * loading;
    }
  }
}

/** With fewer degrees of freedom, a member that joins by chance explains enough to make the others look like edges. */
const AMPLE_FREEDOM = 250;

/** How often a region may take in a member by chance, in each direction. */
function toleratedChance(groups: GroupMatrix[]): number {
  const freedom = sum(groups.map(({ size }) => size - 3));
  return 0.5 * Math.min(1, freedom / AMPLE_FREEDOM) ** 3;
}

/**
 * Grows one neighbourhood per region for all groups together, up to `cap` members. A candidate joins on the
 * evidence of the pooled groups or on strong evidence in one. Each region then takes in those that chose it,
 * up to `limit` members.
 */
export function selectNeighbourhoods(
  groups: GroupMatrix[],
  regionCount: number,
  cap: number,
  limit: number,
): Neighbourhoods {
  const steps = Math.min(cap, limit, regionCount - 1);
  const regressions = groups.map((group) => new Regression(group, regionCount, steps));
  const chance = toleratedChance(groups);
  const pooledBar = -normalQuantile(chance / regionCount);
  const singleBar = -normalQuantile(Math.min(0.05, chance) / (regionCount * groups.length));
  const pooled = new Float64Array(regionCount);
  const single = new Float64Array(regionCount);

  const bestCandidate = (node: number, memberCount: number): number => {
    pooled.fill(0);
    single.fill(0);
    let totalDf = 0;
    for (const { size, covariance, variance } of regressions) {
      const df = size - memberCount - 3;
      const rootDf = Math.sqrt(df);
      const nodeVariance = variance[node];
      totalDf += df;
      for (let j = 0; j < regionCount; j++) {
        const r =
          variance[j] > EXHAUSTED ? covariance[j] / Math.sqrt(nodeVariance * variance[j]) : Number.NaN;
        pooled[j] += df * r;
        single[j] = Math.max(single[j], Math.abs(r) * rootDf);
      }
    }
    const pooledScale = 1 / (Math.sqrt(totalDf) * pooledBar);
    let best = -1;
    for (let j = 0, bestMerit = 1; j < regionCount; j++) {
      const merit = Math.max(Math.abs(pooled[j]) * pooledScale, single[j] / singleBar);
      if (merit > bestMerit && j !== node) {
        best = j;
        bestMerit = merit;
      }
    }
    return best;
  };

  const chosen = Array.from({ length: regionCount }, (_, node) => {
    const members: number[] = [];
    for (const regression of regressions) regression.restart(node);
    while (members.length < steps) {
      const member = bestCandidate(node, members.length);
      if (member < 0) break;
      members.push(member);
      for (const regression of regressions) regression.add(member);
    }
    return members;
  });
  return symmetrise(chosen, limit);
}

/** Early choices are taken in first, so that `limit` cuts the weakest. */
function symmetrise(chosen: Neighbourhoods, limit: number): Neighbourhoods {
  const joined = chosen.map((members) => new Set(members));
  const longest = Math.max(...chosen.map((members) => members.length));
  for (let rank = 0; rank < longest; rank++) {
    for (const [node, members] of chosen.entries()) {
      if (rank < members.length) joined[members[rank]].add(node);
    }
  }
  return joined.map((members) => [...members].slice(0, limit));
}
