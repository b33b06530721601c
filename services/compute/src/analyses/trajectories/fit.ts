import { isDeepStrictEqual } from "node:util";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import { columnOf } from "@commissure/science/edge-model/outcomes";
import type { Variable } from "@commissure/science/statistics/design";
import { type AgeEffect, ageModel, type Curve } from "@commissure/science/trajectories/age-curve";
import { type ChangeSources, changeModel } from "@commissure/science/trajectories/change-sources";
import { type CurveDifference, differenceModel } from "@commissure/science/trajectories/curve-difference";
import type { AgeSample } from "@commissure/science/trajectories/sample";
import type { Task } from "../../jobs/task.ts";

export interface Group {
  /** Null for everyone. */
  name: string | null;
  rows: number[];
  df: number;
}

export interface Fitting {
  outcomes: Outcomes;
  sample: AgeSample;
  /** The column that the groups come from, which the fit to everyone adjusts for. */
  split: Variable | null;
  groups: Group[];
  drawCurves: boolean;
}

export interface GroupCurve extends Curve {
  group: string | null;
  effect: AgeEffect;
}

export interface OutcomeFit {
  /** In everyone together. Null where the outcome is constant or too few visits have it. */
  effect: AgeEffect | null;
  difference: CurveDifference | null;
  /** The groups that had enough people for a fit of their own. */
  fittedGroups: (string | null)[];
  /** These three are empty unless curves were asked for. */
  curves: GroupCurve[];
  sources: ChangeSources | null;
  /** Each visit's value, adjusted as its group's curve is. */
  points: Float32Array;
}

/** Prepares a model again only when the rows change, which they do only for outcomes with missing values. */
function reusing<Model>(prepare: (groups: number[][]) => Model): (groups: number[][]) => Model {
  let last: { groups: number[][]; model: Model } | undefined;
  return (groups) => {
    if (!last || !isDeepStrictEqual(last.groups, groups)) last = { groups, model: prepare(groups) };
    return last.model;
  };
}

function fitOutcomes(
  { outcomes, sample, split, groups, drawCurves }: Fitting,
  chosen: number[],
): OutcomeFit[] {
  const pooled = split ? { ...sample, covariates: [...sample.covariates, split] } : sample;
  const everyone = [...sample.age.keys()];
  const overallModel = reusing(([rows]) => ageModel(pooled, rows));
  const groupModels = groups.map(({ df }) => reusing(([rows]) => ageModel({ ...sample, df }, rows)));
  const difference = reusing((members) => differenceModel(sample, members));
  const change = reusing(([rows]) => changeModel(pooled, rows));
  return chosen.map((outcome) => {
    const y = columnOf(outcomes, outcome);
    const complete = !y.includes(Number.NaN);
    const observed = (rows: number[]): number[] =>
      complete ? rows : rows.filter((row) => !Number.isNaN(y[row]));
    const overall = overallModel([observed(everyone)])(y);
    const fitted = groups.flatMap((group, at) => {
      const rows = observed(group.rows);
      const fit = split ? groupModels[at]([rows])(y) : overall;
      return fit ? [{ rows, fit, group: group.name }] : [];
    });
    const drawn = drawCurves ? fitted : [];
    const points = new Float32Array(drawCurves ? y.length : 0).fill(Number.NaN);
    for (const { rows, fit } of drawn)
      for (const [at, value] of fit.adjusted().entries()) points[rows[at]] = value;
    return {
      effect: overall?.effect ?? null,
      difference:
        split &&
        difference(fitted.map(({ rows }) => rows))(
          y,
          fitted.map(({ fit }) => fit.effect.residualSd),
        ),
      fittedGroups: fitted.map(({ group }) => group),
      curves: drawn.map(({ fit, group }) => ({ group, effect: fit.effect, ...fit.curve() })),
      sources: drawCurves && overall ? change([observed(everyone)])(y) : null,
      points,
    };
  });
}

export const curveTask: Task<Fitting, number[], OutcomeFit[]> = {
  name: "trajectories/fit",
  run: fitOutcomes,
};
