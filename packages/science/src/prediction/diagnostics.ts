import { dot, orthonormalBasis, residualise } from "../linalg/orthonormal.ts";
import { mean, quantile } from "../statistics/descriptive.ts";
import { pick, type TargetKind } from "./problem.ts";
import { type FoldPredictions, scoreFold } from "./scores.ts";

export interface Curve {
  x: number[];
  y: number[];
}

function joined(folds: FoldPredictions[], part: "rows" | "observed" | "predicted"): Float64Array {
  return Float64Array.from(folds.flatMap((fold) => [...fold[part]]));
}

function evenSteps(from: number, to: number, steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
}

/** The least-squares cubic of y in x, drawn over the range of x. Few distinct x lower the degree. */
export function cubicFit(x: Float64Array, y: Float64Array): Curve {
  const [low, high] = [quantile(x, 0), quantile(x, 1)];
  const degree = Math.min(3, new Set(x).size - 1);
  const scaled = (value: number): number => (2 * value - low - high) / (high - low || 1);
  const powers = Array.from({ length: degree + 1 }, (_, power) => x.map((value) => scaled(value) ** power));
  // Each coefficient is the slope on what the other powers leave of its own (Frisch–Waugh–Lovell).
  const coefficients = powers.map((column, power) => {
    const own = residualise(column.slice(), orthonormalBasis(powers.toSpliced(power, 1)));
    return dot(own, y) / dot(own, own);
  });
  const grid = evenSteps(low, high, 40);
  return {
    x: grid,
    y: grid.map((value) => coefficients.reduceRight((total, c) => total * scaled(value) + c, 0)),
  };
}

/** Predicted against observed values, over all repeats. */
export function calibrationCurve(folds: FoldPredictions[]): Curve {
  return cubicFit(joined(folds, "observed"), joined(folds, "predicted"));
}

function rocCorners({ observed, predicted }: FoldPredictions): Curve {
  const order = [...predicted.keys()].sort((a, b) => predicted[b] - predicted[a]);
  const counts = [0, 0];
  const corners: Curve = { x: [0], y: [0] };
  for (const [rank, row] of order.entries()) {
    counts[observed[row]]++;
    if (predicted[order[rank + 1]] === predicted[row]) continue;
    corners.x.push(counts[0]);
    corners.y.push(counts[1]);
  }
  return { x: corners.x.map((count) => count / counts[0]), y: corners.y.map((count) => count / counts[1]) };
}

/** The folds' mean true positive rate at each false positive rate, so its area is their mean AUC. */
export function meanRocCurve(folds: FoldPredictions[]): Curve {
  const curves = folds.filter(({ observed }) => new Set(observed).size === 2).map(rocCorners);
  if (curves.length === 0) return { x: [], y: [] };
  const heightAt = ({ x, y }: Curve, rate: number): number => {
    const last = x.findLastIndex((value) => value <= rate);
    return last === x.length - 1
      ? 1
      : y[last] + ((y[last + 1] - y[last]) * (rate - x[last])) / (x[last + 1] - x[last]);
  };
  const grid = evenSteps(0, 1, 100);
  return {
    x: [0, ...grid],
    y: [0, ...grid.map((rate) => mean(curves.map((curve) => heightAt(curve, rate))))],
  };
}

export interface AgeBand {
  /** From `from` up to, but without, `to`; the last band includes it. */
  from: number;
  to: number;
  visits: number;
  /** The mean absolute error, or the share that is misclassified. */
  error: number;
  /** The mean of predicted less observed. */
  bias: number;
}

/** Errors in up to five bands of about equal size, over all repeats. `ages` has one entry per scan, or NaN. */
export function errorByAge(kind: TargetKind, folds: FoldPredictions[], ages: Float64Array): AgeBand[] {
  const [rows, observed, predicted] = [
    joined(folds, "rows"),
    joined(folds, "observed"),
    joined(folds, "predicted"),
  ];
  const known = pick(ages, [...new Set(rows)]).filter(Number.isFinite);
  if (known.length === 0) return [];
  const inner = [0.2, 0.4, 0.6, 0.8].map((share) => Math.round(10 * quantile(known, share)) / 10);
  const [youngest, oldest] = [Math.floor(quantile(known, 0)), Math.ceil(quantile(known, 1))];
  const starts = [...new Set([youngest, ...inner.filter((age) => age < oldest)])];
  return starts.flatMap((from, band) => {
    const next = starts[band + 1];
    const members = [...rows.keys()].filter((k) => ages[rows[k]] >= from && !(ages[rows[k]] >= next));
    if (members.length === 0) return [];
    const pairs = { observed: pick(observed, members), predicted: pick(predicted, members) };
    const error = kind === "numeric" ? scoreFold("mae", pairs) : 1 - scoreFold("accuracy", pairs);
    const visits = new Set(pick(rows, members)).size;
    return [{ from, to: next ?? oldest, visits, error, bias: mean(pairs.predicted) - mean(pairs.observed) }];
  });
}
