import { finiteValues, mean, pearson, rocAuc, standardDeviation } from "../statistics/descriptive.ts";
import type { TargetKind } from "./problem.ts";

/** One model's predictions for one test fold. For two classes, above one half means the positive class. */
export interface FoldPredictions {
  repeat: number;
  rows: Int32Array;
  observed: Float64Array;
  predicted: Float64Array;
}

export type Metric = "mae" | "r" | "r2" | "accuracy" | "balanced_accuracy" | "auc";

/** The first of each list decides which of two models is the better. */
export const METRICS: Record<TargetKind, Metric[]> = {
  numeric: ["mae", "r", "r2"],
  binary: ["auc", "accuracy", "balanced_accuracy"],
};

type Pairs = Pick<FoldPredictions, "observed" | "predicted">;

function absoluteErrors({ observed, predicted }: Pairs): Float64Array {
  return predicted.map((value, row) => Math.abs(value - observed[row]));
}

export function hits({ observed, predicted }: Pairs): Float64Array {
  return predicted.map((value, row) => Number(Number(value > 0.5) === observed[row]));
}

const varies = (values: Float64Array): boolean =>
  values.length > 2 && values.some((value) => value !== values[0]);

/** NaN where the fold cannot tell, as for an AUC among one class. */
export function scoreFold(metric: Metric, fold: Pairs): number {
  const { observed, predicted } = fold;
  switch (metric) {
    case "mae":
      return mean(absoluteErrors(fold));
    case "r":
      // A constant prediction tells nothing, which is a correlation of zero.
      return varies(observed) ? pearson(predicted, observed) || 0 : Number.NaN;
    case "r2": {
      const centre = mean(observed);
      const spread = mean(observed.map((value) => (value - centre) ** 2));
      return varies(observed)
        ? 1 - mean(absoluteErrors(fold).map((error) => error ** 2)) / spread
        : Number.NaN;
    }
    case "accuracy":
      return mean(hits(fold));
    case "balanced_accuracy":
      return mean([0, 1].map((label) => mean(hits(fold).filter((_, row) => observed[row] === label))));
    case "auc":
      return rocAuc(predicted, observed);
  }
}

export interface Score {
  metric: Metric;
  mean: number;
  /** Between repeats, which share their people: it is no standard error. NaN for one repeat. */
  sd: number;
  /** Between all folds. */
  foldSd: number;
}

/** Averages over the folds of each repeat and then over repeats. Pooling folds would bias r and AUC downwards. */
export function summariseScore(metric: Metric, folds: FoldPredictions[]): Score {
  const scoresOf = (some: FoldPredictions[]): Float64Array =>
    finiteValues(some.map((fold) => scoreFold(metric, fold)));
  const byRepeat = finiteValues(
    [...Map.groupBy(folds, ({ repeat }) => repeat).values()].map((some) => mean(scoresOf(some))),
  );
  return {
    metric,
    mean: mean(byRepeat),
    sd: standardDeviation(byRepeat),
    foldSd: standardDeviation(scoresOf(folds)),
  };
}
