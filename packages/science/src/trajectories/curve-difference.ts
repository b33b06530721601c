import { mean } from "../statistics/descriptive.ts";
import { designFromColumns, multiplyColumns } from "../statistics/design.ts";
import { rangeOf, sharedRange } from "../statistics/overlap.ts";
import { defaultSplineDf, splineColumns, splineKnots } from "../statistics/spline.ts";
import { mixedModel, testCoefficients } from "./mixed-model.ts";
import { type AgeSample, covariateColumns, namedColumns, nestingOf, pick } from "./sample.ts";

export interface Subgroup {
  rows: number[];
  /** From the subgroup's own curve, so that the groups need not be equally variable. */
  residualSd: number;
}

/** NaN where the groups share too few ages. */
export interface CurveDifference {
  /** That the curves are parallel. */
  shapeP: number;
  /** That they have the same average height. Also NaN where a group has its sites to itself. */
  heightP: number;
}

const FEWEST_SHARED_VISITS = 10;

/** Tests the subgroups' curves against each other, on the ages that they share. */
export function curveDifference(
  sample: AgeSample,
  groups: Subgroup[],
  outcome: ArrayLike<number>,
): CurveDifference {
  const untested = { shapeP: Number.NaN, heightP: Number.NaN };
  const shared = sharedRange(groups.map((group) => rangeOf(pick(sample.age, group.rows))));
  if (groups.length < 2 || !shared) return untested;
  const kept = groups.map((group) =>
    group.rows.filter((row) => sample.age[row] >= shared[0] && sample.age[row] <= shared[1]),
  );
  const smallest = Math.min(...kept.map((own) => own.length));
  if (smallest < FEWEST_SHARED_VISITS) return untested;

  const rows = kept.flat();
  const groupOf = kept.flatMap((own, group) => own.map(() => group));
  const age = pick(sample.age, rows);
  const knots = splineKnots(age, Math.min(sample.df, defaultSplineDf(smallest)));
  const centred = splineColumns(knots, age).map((column) => {
    const centre = mean(column);
    return column.map((value) => value - centre);
  });
  const spline = namedColumns("age", centred);
  const indicators = groups
    .slice(1)
    .map((_, at) => Float64Array.from(groupOf, (group) => Number(group === at + 1)));
  const heights = namedColumns("group", indicators);
  const { columns, dropped } = designFromColumns(rows.length, [
    ...covariateColumns(sample, rows),
    ...spline,
    ...heights,
    ...multiplyColumns(heights, spline),
  ]);
  const weigh = (column: Float64Array): Float64Array =>
    column.map((value, row) => value / groups[groupOf[row]].residualSd);
  const fit = mixedModel(
    columns.map((column) => weigh(column.values)),
    nestingOf(sample, rows),
  )(weigh(pick(outcome, rows)));
  if (!fit) return untested;
  const test = (term: string): number =>
    dropped.some((column) => column.term === term)
      ? Number.NaN
      : testCoefficients(
          fit,
          [...columns.keys()].filter((at) => columns[at].term === term),
        ).p;
  return { shapeP: test("group:age"), heightP: test("group") };
}
