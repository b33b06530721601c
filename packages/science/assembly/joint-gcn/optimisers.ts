// Each optimiser updates `count` weights, a multiple of 4, and clears their gradients for the next step.
import { mulAdd } from "../lanes";

/** w ← shrink · w − rate · gradient */
export function stepSgd(weights: usize, gradients: usize, count: usize, rate: f32, shrink: f32): void {
  for (let at: usize = 0; at < 4 * count; at += 16) {
    const change = f32x4.mul(v128.load(gradients + at), f32x4.splat(-rate));
    v128.store(weights + at, mulAdd(v128.load(weights + at), f32x4.splat(shrink), change));
    v128.store(gradients + at, f32x4.splat(0));
  }
}

/** Adam with decoupled decay and PyTorch's constants. `step` counts from 1. */
export function stepAdamW(
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  count: usize,
  rate: f32,
  shrink: f32,
  step: f64,
): void {
  const correction = sqrt(1 - 0.999 ** step);
  const stride = f32x4.splat(<f32>((-rate * correction) / (1 - 0.9 ** step)));
  const epsilon = f32x4.splat(<f32>(1e-8 * correction));
  const tiny = f32x4.splat(1e-24);
  const kept = f32x4.splat(shrink);
  for (let at: usize = 0; at < 4 * count; at += 16) {
    const gradient = v128.load(gradients + at);
    const moved = mulAdd(v128.load(means + at), f32x4.splat(0.9), f32x4.mul(gradient, f32x4.splat(0.1)));
    // Both uses of `tiny` keep an idle weight's moments from decaying into slow subnormal numbers.
    const mean = f32x4.sub(f32x4.add(moved, tiny), tiny);
    const fresh = f32x4.mul(mulAdd(gradient, gradient, tiny), f32x4.splat(0.001));
    const square = mulAdd(v128.load(squares + at), f32x4.splat(0.999), fresh);
    const change = f32x4.div(f32x4.mul(mean, stride), f32x4.add(f32x4.sqrt(square), epsilon));
    v128.store(weights + at, mulAdd(v128.load(weights + at), kept, change));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradients + at, f32x4.splat(0));
  }
}
