import { finiteValues, mean, sum, variance } from "../statistics/descriptive.ts";
import { groupRows } from "../statistics/design.ts";
import { fTail, tTwoSided } from "../statistics/distributions.ts";
import { pick } from "./problem.ts";
import { type FoldPredictions, hits, type Metric, scoreFold } from "./scores.ts";

/** Two models' predictions for the same folds. */
export type Contest = [ours: FoldPredictions[], theirs: FoldPredictions[]];

export interface TestResult {
  /** The first model's score less the second's. */
  difference: number;
  statistic: number;
  /** Two-sided. */
  p: number;
}

function tResult(difference: number, errorVariance: number, df: number): TestResult {
  if (!(df > 0)) return { difference, statistic: Number.NaN, p: Number.NaN };
  const statistic = difference === 0 ? 0 : difference / Math.sqrt(errorVariance);
  return { difference, statistic, p: tTwoSided(statistic, df) };
}

/**
 * Nadeau and Bengio's (2003) t-test, which widens the variance because training sets overlap. Repeats of the
 * very same fold, as when sites are left out, differ only in their seed and so count once.
 */
export function correctedResampledTest(metric: Metric, [ours, theirs]: Contest): TestResult {
  const distinct = groupRows(ours.map(({ rows }) => rows.join()));
  const differences = finiteValues(
    distinct.map((same) => mean(same.map((k) => scoreFold(metric, ours[k]) - scoreFold(metric, theirs[k])))),
  );
  const foldCount = ours.filter(({ repeat }) => repeat === ours[0].repeat).length;
  const factor = 1 / differences.length + 1 / (foldCount - 1);
  return tResult(mean(differences), factor * variance(differences), differences.length - 1);
}

const JACKKNIFE_BLOCKS = 200;
const NO_BLOCK = -1;

/**
 * A t-test with the jackknife variance over whole groups, which takes the fitted models as fixed. For a mean
 * error with one visit a group, it is the paired t-test. Many groups are left out several at a time.
 */
export function jackknifeTest(metric: Metric, [ours, theirs]: Contest, groups: Int32Array): TestResult {
  const tested = [...new Set(ours.flatMap(({ rows }) => [...rows]))];
  const members = groupRows(tested.map((row) => groups[row]));
  const blockOf = new Int32Array(groups.length);
  for (const [group, own] of members.entries())
    for (const at of own) blockOf[tested[at]] = group % JACKKNIFE_BLOCKS;
  const scoreWithout = (block: number, { rows, observed, predicted }: FoldPredictions): number => {
    const keep = (values: Float64Array): Float64Array =>
      values.filter((_, at) => blockOf[rows[at]] !== block);
    return scoreFold(metric, { observed: keep(observed), predicted: keep(predicted) });
  };
  const differenceWithout = (block: number): number =>
    mean(finiteValues(ours.map((fold, k) => scoreWithout(block, fold) - scoreWithout(block, theirs[k]))));
  const count = Math.min(members.length, JACKKNIFE_BLOCKS);
  const replicates = Array.from({ length: count }, (_, block) => differenceWithout(block));
  return tResult(differenceWithout(NO_BLOCK), (variance(replicates) * (count - 1) ** 2) / count, count - 1);
}

/**
 * The corrected resampled test, but never surer than the sampling error over groups allows: a few folds can
 * agree by chance, and then say nothing of how few people there are.
 */
export function crossValidatedTest(metric: Metric, contest: Contest, groups: Int32Array): TestResult {
  const resampled = correctedResampledTest(metric, contest);
  const { statistic, p } = jackknifeTest(metric, contest, groups);
  return p > resampled.p ? { ...resampled, statistic, p } : resampled;
}

/**
 * McNemar's exact test on the first repeat. It needs independent cases, so each group has one vote, for the
 * model that is right on more of its visits. `statistic` is the first model's votes less the second's.
 */
export function mcNemarTest(contest: Contest, groups: Int32Array): TestResult {
  const [ours, theirs] = contest.map((folds) => folds.filter(({ repeat }) => repeat === folds[0].repeat));
  const [a, b] = [ours, theirs].map((folds) => folds.flatMap((fold) => [...hits(fold)]));
  const votes = groupRows(ours.flatMap(({ rows }) => [...pick(groups, rows)])).map((rows) =>
    sum(rows.map((row) => a[row] - b[row])),
  );
  const [wins, losses] = [1, -1].map((sign) => votes.filter((vote) => Math.sign(vote) === sign).length);
  const [fewer, more] = [Math.min(wins, losses), Math.max(wins, losses)];
  // The binomial tail, through its identity with the F distribution.
  const p = more === 0 ? 1 : Math.min(1, 2 * fTail(more / (fewer + 1), 2 * (fewer + 1), 2 * more));
  return { difference: mean(a) - mean(b), statistic: wins - losses, p };
}
