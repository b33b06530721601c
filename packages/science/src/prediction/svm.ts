import { mean } from "../statistics/descriptive.ts";
import { sigmoid, type TargetKind } from "./problem.ts";
import type { Split } from "./splits.ts";

const COST = 1;
const TUBE = 0.1;
const TOLERANCE = 1e-3;

/** The Gram matrix has to fit in memory, and the solver's time grows with its size. */
export const MOST_SVM_SCANS = 10_000;

/**
 * A support vector machine with C = 1, or ε-regression with ε = 0.1, on a Gram matrix with a row for each
 * entry of `target`. For two classes it gives the sigmoid of the margin, which is no calibrated probability.
 */
export function predictBySvm(
  gram: Float32Array,
  kind: TargetKind,
  target: Float64Array,
  { train, test }: Split,
): Float64Array {
  const width = gram.length / target.length;
  const { coefficients, intercept } = solveDual(
    gram,
    width,
    train,
    boxesOf(
      kind,
      Array.from(train, (row) => target[row]),
    ),
  );
  return Float64Array.from(test, (column) => {
    const margin = coefficients.reduce(
      (total, value, k) => total + value * gram[train[k] * width + column],
      intercept,
    );
    return kind === "binary" ? sigmoid(margin) : margin;
  });
}

/** A dual variable: it belongs to one scan, lies between `low` and `low + C`, and pulls the fit towards `goal`. */
interface Box {
  scan: number;
  low: number;
  goal: number;
}

function boxesOf(kind: TargetKind, targets: number[]): Box[] {
  return targets.flatMap((target, scan) =>
    kind === "binary"
      ? [{ scan, low: target ? 0 : -COST, goal: 2 * target - 1 }]
      : [
          { scan, low: 0, goal: target - TUBE },
          { scan, low: -COST, goal: target + TUBE },
        ],
  );
}

/** Sequential minimal optimisation, with the second-order choice of pairs of Fan, Chen and Lin (2005). */
function solveDual(
  gram: Float32Array,
  width: number,
  train: Int32Array,
  boxes: Box[],
): { coefficients: Float64Array; intercept: number } {
  const values = new Float64Array(boxes.length);
  const residuals = Float64Array.from(boxes, ({ goal }) => goal);
  const rows = Int32Array.from(boxes, ({ scan }) => train[scan]);
  const lows = Float64Array.from(boxes, ({ low }) => low);
  const diagonal = Float64Array.from(rows, (row) => gram[row * width + row]);
  const curvature = (i: number, j: number): number =>
    Math.max(1e-12, diagonal[i] + diagonal[j] - 2 * gram[rows[i] * width + rows[j]]);
  let [highest, lowest] = [0, 0];
  for (let step = 0; step < 1000 * boxes.length; step++) {
    let [up, down, bestGain] = [-1, -1, 0];
    [highest, lowest] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let i = 0; i < values.length; i++) {
      if (values[i] < lows[i] + COST && residuals[i] > highest) [up, highest] = [i, residuals[i]];
      if (values[i] > lows[i] && residuals[i] < lowest) lowest = residuals[i];
    }
    if (highest - lowest < TOLERANCE) break;
    for (let j = 0; j < values.length; j++) {
      const gain =
        values[j] > lows[j] && residuals[j] < highest ? (highest - residuals[j]) ** 2 / curvature(up, j) : 0;
      if (gain > bestGain) [down, bestGain] = [j, gain];
    }
    const move = Math.min(
      (highest - residuals[down]) / curvature(up, down),
      lows[up] + COST - values[up],
      values[down] - lows[down],
    );
    values[up] += move;
    values[down] -= move;
    for (let k = 0; k < values.length; k++) {
      residuals[k] -= move * (gram[rows[up] * width + rows[k]] - gram[rows[down] * width + rows[k]]);
    }
  }
  const coefficients = new Float64Array(train.length);
  for (const [i, { scan }] of boxes.entries()) coefficients[scan] += values[i];
  return { coefficients, intercept: mean([highest, lowest].filter(Number.isFinite)) };
}
