import { networkKernels } from "./kernels.ts";
import type { Tensors } from "./tensors.ts";

export interface OptimiserSettings {
  optimiser: "sgd" | "adamw";
  weightDecay: number;
  /** Factors on the rate of the tensors that it names. They do not change the decay. */
  rateFactors: Record<string, number>;
}

/** Returns a function that takes one step at the given rate, and clears the gradients. */
export function createOptimiser(tensors: Tensors, settings: OptimiserSettings): (rate: number) => void {
  const { stepAdamW, stepSgd } = networkKernels();
  const learned = tensors.all.filter((tensor) => tensor.learned);
  const adam = settings.optimiser === "adamw";
  const moments = adam ? learned.map(({ length }) => [0, 1].map(() => tensors.allocate(4 * length))) : [];
  let step = 0;
  return (rate) => {
    step++;
    const shrink = 1 - rate * settings.weightDecay;
    learned.forEach(({ name, values, gradient, length }, index) => {
      const ownRate = rate * (settings.rateFactors[name] ?? 1);
      if (adam) stepAdamW(values, gradient, ...moments[index], length, ownRate, shrink, step);
      else stepSgd(values, gradient, length, ownRate, shrink);
    });
  };
}
