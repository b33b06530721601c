import { DataError } from "../errors.ts";
import { type Problem, pick, sigmoid, type TargetKind } from "../prediction/problem.ts";
import type { Random } from "../random/random.ts";
import { mean, standardDeviation } from "../statistics/descriptive.ts";
import { BATCH_SIZE } from "./network/architecture.ts";
import type { OptimiserSettings } from "./network/optimiser.ts";

export type RecipeName = "default" | "published";

/** How a network is trained. Nothing in it looks at test scans, and the last epoch's weights are kept. */
export interface Recipe extends OptimiserSettings {
  name: RecipeName;
  epochs: number;
  /** The learning rate when this share of the steps is done. */
  rateAt(done: number): number;
}

const FEWEST_EPOCHS = 30;
const FEWEST_STEPS = 360;

export function recipeFor(name: RecipeName, kind: TargetKind, trainCount: number, epochs?: number): Recipe {
  if (name === "published") {
    return {
      name,
      optimiser: "sgd",
      weightDecay: 0.005,
      // The authors train θ as the sum of two weights, which doubles its steps.
      rateFactors: { theta: 2 },
      epochs: epochs ?? 1000,
      rateAt: () => (kind === "binary" ? 0.01 : 0.001),
    };
  }
  return {
    name,
    optimiser: "adamw",
    weightDecay: 0.01,
    // β is a logit's slope, so it has further to go than the other weights.
    rateFactors: { beta: 3 },
    epochs: epochs ?? Math.max(FEWEST_EPOCHS, Math.ceil(FEWEST_STEPS / Math.ceil(trainCount / BATCH_SIZE))),
    // At a constant rate, the last steps shift all predictions by a fifth of the target's deviation.
    rateAt: (done) => 0.001 * (1 - done),
  };
}

export function inRuns(rows: Int32Array, size: number): Int32Array[] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, run) =>
    rows.subarray(run * size, (run + 1) * size),
  );
}

/** One epoch's batches. The default evens their sizes, as a small last batch has poor statistics. */
export function shuffledBatches(name: RecipeName, train: Int32Array, random: Random): Int32Array[] {
  const order = random.shuffle(train.slice());
  if (name === "published") return inRuns(order, BATCH_SIZE).filter((batch) => batch.length > 1);
  const count = Math.ceil(order.length / BATCH_SIZE);
  const edge = (batch: number): number => Math.floor((batch * order.length) / count);
  return Array.from({ length: count }, (_, batch) => order.subarray(edge(batch), edge(batch + 1)));
}

/** A network learns (target − centre) / scale. */
export interface TargetScale {
  kind: TargetKind;
  centre: number;
  scale: number;
}

export function fitTargetScale(name: RecipeName, { kind, target, train }: Problem): TargetScale {
  if (kind === "binary" || name === "published") return { kind, centre: 0, scale: 1 };
  const known = pick(target, train);
  return { kind, centre: mean(known), scale: standardDeviation(known) || 1 };
}

export function toOutputs({ centre, scale }: TargetScale, target: Float64Array): Float64Array {
  return target.map((value) => (value - centre) / scale);
}

/** In the target's unit, or as the probability of the positive class. */
export function toPredictions(
  { kind, centre, scale }: TargetScale,
  outputs: ArrayLike<number>,
): Float64Array {
  return Float64Array.from(outputs, (output) =>
    kind === "binary" ? sigmoid(output) : centre + scale * output,
  );
}

export function requireFiniteLoss(loss: number): void {
  if (Number.isFinite(loss)) return;
  throw new DataError(
    "Training diverged. The published recipe does not scale the target: use recipe=default, or a target with smaller values.",
  );
}
