import type { Outcomes } from "@commissure/science/edge-model/fit";
import { columnOf } from "@commissure/science/edge-model/outcomes";
import type { Variable } from "@commissure/science/statistics/design";
import {
  type AgeEffect,
  type AgeFit,
  ageModel,
  type ChangeSources,
  type Curve,
  changeSources,
} from "@commissure/science/trajectories/age-curve";
import { type CurveDifference, curveDifference } from "@commissure/science/trajectories/curve-difference";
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
  /** These three are empty unless curves were asked for. */
  curves: GroupCurve[];
  sources: ChangeSources | null;
  /** Each visit's value, adjusted as its group's curve is. */
  points: Float32Array;
}

/** Fits an outcome on those of the rows that have it. The design for all of them is prepared once. */
function observedModel(
  sample: AgeSample,
  rows: number[],
): (y: Float64Array) => { rows: number[]; fit: AgeFit | null } {
  const complete = ageModel(sample, rows);
  return (y) => {
    const observed = rows.filter((row) => !Number.isNaN(y[row]));
    return {
      rows: observed,
      fit: (observed.length === rows.length ? complete : ageModel(sample, observed))(y),
    };
  };
}

function fitOutcomes(
  { outcomes, sample, split, groups, drawCurves }: Fitting,
  chosen: number[],
): OutcomeFit[] {
  const pooled = split ? { ...sample, covariates: [...sample.covariates, split] } : sample;
  const everyone = observedModel(pooled, [...sample.age.keys()]);
  const models = split ? groups.map(({ rows, df }) => observedModel({ ...sample, df }, rows)) : [];
  return chosen.map((outcome) => {
    const y = columnOf(outcomes, outcome);
    const overall = everyone(y);
    const fitted = (split ? models.map((model) => model(y)) : [overall]).flatMap(({ rows, fit }, at) =>
      fit ? [{ rows, fit, group: groups[at].name, residualSd: fit.effect.residualSd }] : [],
    );
    const drawn = drawCurves ? fitted : [];
    const points = new Float32Array(drawCurves ? y.length : 0).fill(Number.NaN);
    for (const { rows, fit } of drawn)
      for (const [at, value] of fit.adjusted().entries()) points[rows[at]] = value;
    return {
      effect: overall.fit?.effect ?? null,
      difference: split && curveDifference(sample, fitted, y),
      curves: drawn.map(({ fit, group }) => ({ group, effect: fit.effect, ...fit.curve() })),
      sources: drawCurves && overall.fit ? changeSources(pooled, overall.rows, y) : null,
      points,
    };
  });
}

export const curveTask: Task<Fitting, number[], OutcomeFit[]> = {
  name: "trajectories/fit",
  run: fitOutcomes,
};
