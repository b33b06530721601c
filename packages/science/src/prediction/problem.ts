export type TargetKind = "numeric" | "binary";

/** One fit: learn `target` on the scans in `train`, then predict those in `test`. */
export interface Problem {
  kind: TargetKind;
  /** For every scan; a binary target is 0 or 1. Models read it only at `train`. */
  target: Float64Array;
  /** For every scan, its family or person. Whatever a model tunes, it splits along these. */
  groups: Int32Array;
  /** By scan, centred and scaled on the training scans. */
  covariates: Float32Array;
  train: Int32Array;
  test: Int32Array;
}

/** Hears each epoch's mean training loss, and how much of the fit is done. */
export type EpochListener = (epoch: number, loss: number, fraction: number) => void;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function pick(values: ArrayLike<number>, rows: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < picked.length; at++) picked[at] = values[rows[at]];
  return picked;
}

export function firstIntegers(count: number): Int32Array {
  return Int32Array.from({ length: count }, (_, index) => index);
}

export function covariateCount({ covariates, target }: Problem): number {
  return covariates.length / target.length;
}
