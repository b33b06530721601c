import { fitEffects, type Outcomes } from "../edge-model/fit.ts";
import { mean, quantileOfSorted } from "../statistics/descriptive.ts";

export interface MotionCorrelations {
  r: Float64Array;
  p: Float64Array;
  n: Float64Array;
}

/** QC-FC: each pair's partial correlation with motion, given the covariates, over the visits that have it. */
export function motionCorrelations(
  fc: Outcomes,
  motion: Float64Array,
  covariates: Float64Array[],
  range?: { first: number; end: number },
): MotionCorrelations {
  const { estimate, se, df, p, n } = fitEffects(fc, { tested: motion, nuisance: covariates }, range);
  return { r: estimate.map((slope, pair) => slope / Math.sqrt(slope ** 2 + df[pair] * se[pair] ** 2)), p, n };
}

export interface DistanceBand {
  /** The mean length of its pairs, in millimetres. */
  distance: number;
  lower: number;
  median: number;
  upper: number;
}

/** The quartiles of r in bands of distance that hold equal numbers of pairs. */
export function distanceBands(distances: number[], r: number[], bandCount: number): DistanceBand[] {
  const order = [...distances.keys()].sort((a, b) => distances[a] - distances[b]);
  const count = Math.min(bandCount, order.length);
  return Array.from({ length: count }, (_, band) => {
    const pairs = order.slice(
      Math.floor((band * order.length) / count),
      Math.floor(((band + 1) * order.length) / count),
    );
    const sorted = Float64Array.from(pairs, (pair) => r[pair]).sort();
    const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => quantileOfSorted(sorted, share));
    return { distance: mean(pairs.map((pair) => distances[pair])), lower, median, upper };
  });
}
