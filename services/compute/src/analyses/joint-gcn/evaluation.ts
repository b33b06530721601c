import {
  type Contest,
  crossValidatedTest,
  jackknifeTest,
  mcNemarTest,
} from "@commissure/science/prediction/comparison";
import { calibrationCurve, errorByAge, meanRocCurve } from "@commissure/science/prediction/diagnostics";
import { pick } from "@commissure/science/prediction/problem";
import { type FoldPredictions, METRICS, summariseScore } from "@commissure/science/prediction/scores";
import type { Dataset, FitResult } from "./fit-task.ts";
import { BASELINES, MODEL_TITLES, type ModelName } from "./models.ts";
import type { Comparison, ModelReport } from "./report.ts";
import type { Fold } from "./validation.ts";

export const ALPHA = 0.05;

function compare(contest: Contest, { kind, groups }: Dataset): Comparison[] {
  const oneTestSet = contest[0].filter(({ repeat }) => repeat === 1).length === 1;
  const tests = METRICS[kind]
    .slice(0, 2)
    .map(
      (metric): Comparison =>
        oneTestSet
          ? { test: "jackknife", metric, ...jackknifeTest(metric, contest, groups) }
          : { test: "corrected-resampled", metric, ...crossValidatedTest(metric, contest, groups) },
    );
  return kind === "binary"
    ? [...tests, { test: "mcnemar", metric: "accuracy", ...mcNemarTest(contest, groups) }]
    : tests;
}

export function favoursJointGcn({ metric, difference }: Comparison): boolean {
  return metric === "mae" ? difference < 0 : difference > 0;
}

/** Scores each model, and tests Joint-GCN against the others. `ages` has NaN where a visit has none. */
export function evaluate(
  byModel: Map<ModelName, FitResult[]>,
  folds: Fold[],
  data: Dataset,
  ages: Float64Array,
): ModelReport[] {
  const predictionsOf = (results: FitResult[]): FoldPredictions[] =>
    folds.map(({ repeat, test }, index) => ({
      repeat,
      rows: test,
      observed: pick(data.target, test),
      predicted: results[index].predicted,
    }));
  const ours = predictionsOf(byModel.get("joint-gcn") as FitResult[]);
  return [...byModel].map(([name, results]) => {
    const predictions = predictionsOf(results);
    const comparisons = name === "joint-gcn" ? [] : compare([ours, predictions], data);
    return {
      name,
      title: MODEL_TITLES[name],
      baseline: BASELINES.includes(name),
      scores: METRICS[data.kind].map((metric) => summariseScore(metric, predictions)),
      comparisons,
      beaten: name === "joint-gcn" ? null : favoursJointGcn(comparisons[0]) && comparisons[0].p <= ALPHA,
      cubicFit: data.kind === "numeric" ? calibrationCurve(predictions) : null,
      roc: data.kind === "binary" ? meanRocCurve(predictions) : null,
      ageBands: errorByAge(data.kind, predictions, ages),
      lossCurves: results
        .map(({ loss }, index) => ({ ...loss, repeat: folds[index].repeat, fold: folds[index].name }))
        .filter(({ x }) => x.length > 0),
    };
  });
}
