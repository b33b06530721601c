import { mean, pick } from "../statistics/descriptive.ts";
import { designFromColumns, multiplyColumns } from "../statistics/design.ts";
import { rangeOf, sharedRange } from "../statistics/overlap.ts";
import { defaultSplineDf, splineColumns, splineKnots } from "../statistics/spline.ts";
import { testCoefficients } from "./inference.ts";
import { mixedModel } from "./mixed-model.ts";
import { type AgeSample, covariateColumns, namedColumns, nestedOn } from "./sample.ts";

/** NaN where the groups share too few ages. */
export interface CurveDifference {
  /** That the curves are parallel. */
  shapeP: number;
  /** That they have the same average height. Also NaN where a group has its sites to itself. */
  heightP: number;
}

const FEWEST_SHARED_VISITS = 10;

/**
 * Prepares a test of subgroups' curves against each other, on the ages that they share. The returned function
 * takes each group's spread around its own curve, so that the groups need not be equally variable.
 */
export function differenceModel(
  sample: AgeSample,
  groups: number[][],
): (outcome: ArrayLike<number>, residualSds: number[]) => CurveDifference {
  const untested = { shapeP: Number.NaN, heightP: Number.NaN };
  const shared = sharedRange(groups.map((own) => rangeOf(pick(sample.age, own))));
  if (groups.length < 2 || !shared) return () => untested;
  const kept = groups.map((own) =>
    own.filter((row) => sample.age[row] >= shared[0] && sample.age[row] <= shared[1]),
  );
  const smallest = Math.min(...kept.map((own) => own.length));
  if (smallest < FEWEST_SHARED_VISITS) return () => untested;

  const rows = kept.flat();
  const groupOf = kept.flatMap((own, group) => own.map(() => group));
  const age = pick(sample.age, rows);
  const knots = splineKnots(age, Math.min(sample.df, defaultSplineDf(smallest)));
  const centred = splineColumns(knots, age).map((column) => {
    const centre = mean(column);
    return column.map((value) => value - centre);
  });
  // A small group limits only the difference. Any bend that the common curve missed would pass for one.
  const common = namedColumns("age", splineColumns(splineKnots(age, sample.df), age));
  const spline = namedColumns("age", centred);
  const indicators = groups
    .slice(1)
    .map((_, at) => Float64Array.from(groupOf, (group) => Number(group === at + 1)));
  const heights = namedColumns("group", indicators);
  const { columns, dropped } = designFromColumns(rows.length, [
    ...covariateColumns(sample, rows),
    ...common,
    ...heights,
    ...multiplyColumns(heights, spline),
  ]);
  const nested = nestedOn(sample, rows);
  return (outcome, residualSds) => {
    const weigh = (column: Float64Array): Float64Array =>
      column.map((value, row) => value / residualSds[groupOf[row]]);
    const fit = mixedModel(
      columns.map((column) => weigh(column.values)),
      nested,
    )(weigh(pick(outcome, rows)));
    if (!fit) return untested;
    const test = (term: string): number =>
      dropped.some((column) => column.term === term)
        ? Number.NaN
        : testCoefficients(
            fit,
            [...columns.keys()].filter((at) => columns[at].term === term),
          );
    return { shapeP: test("group:age"), heightP: test("group") };
  };
}
