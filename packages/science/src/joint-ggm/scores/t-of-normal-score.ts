import { normalScore } from "./normal-score.ts";

/** The inverse of `normalScore`. A strong edge's t is several times its normal score. */
export function tOfNormalScore(score: number, df: number): number {
  let [low, high] = [-40, 40];
  // Bisection on log t covers every size in a fixed number of steps.
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (normalScore(Math.exp(middle), df) < Math.abs(score)) low = middle;
    else high = middle;
  }
  return Math.sign(score) * Math.exp(low);
}
