import { sigmoid, type TargetKind } from "../prediction/problem.ts";

/** The batch's mean squared error or cross-entropy, and its gradient at the outputs. */
export function batchLoss(
  kind: TargetKind,
  outputs: Float64Array,
  targets: ArrayLike<number>,
): { loss: number; gradient: Float64Array } {
  let total = 0;
  const gradient = outputs.map((output, slot) => {
    const target = targets[slot];
    if (kind === "numeric") {
      total += (output - target) ** 2;
      return (2 * (output - target)) / outputs.length;
    }
    total += Math.max(output, 0) - output * target + Math.log1p(Math.exp(-Math.abs(output)));
    return (sigmoid(output) - target) / outputs.length;
  });
  return { loss: total / outputs.length, gradient };
}
