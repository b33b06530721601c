import { fisherZ } from "../connectome/fisher.ts";
import type { RunningMean } from "../connectome/mean.ts";
import { finiteValues, mean, median, pearson } from "../statistics/descriptive.ts";

export interface ScanFigures {
  /** Pearson's r with the mean of the other scans, over the pairs that both have. */
  likeness: number;
  /** The scan's mean value. */
  level: number;
}

/** Fewer scans than this say too little about what is usual. */
export const FEWEST_SCANS = 10;
/** Makes the median absolute deviation of normal data their standard deviation. */
const NORMAL_MAD = 1.4826;

/** Describes scans that `totals` includes, each against the others. */
export function scanDescriber({ sums, counts }: RunningMean): (values: ArrayLike<number>) => ScanFigures {
  const own = new Float64Array(sums.length);
  const others = new Float64Array(sums.length);
  return (values) => {
    let shared = 0;
    for (let pair = 0; pair < sums.length; pair++) {
      if (Number.isNaN(values[pair]) || counts[pair] < 2) continue;
      own[shared] = values[pair];
      others[shared++] = (sums[pair] - values[pair]) / (counts[pair] - 1);
    }
    return {
      likeness: pearson(own.subarray(0, shared), others.subarray(0, shared)),
      level: mean(own.subarray(0, shared)),
    };
  };
}

/** Distances from the median in robust standard deviations, which the outliers themselves cannot inflate. */
function robustScores(values: number[]): number[] {
  const observed = finiteValues(values);
  const centre = median(observed);
  const spread = NORMAL_MAD * median(observed.map((value) => Math.abs(value - centre)));
  return values.map((value) => (spread > 0 ? (value - centre) / spread : Number.NaN));
}

/** Which scans are too unlike the rest, and which have a mean too far from theirs, by `limit` robust deviations. */
export function findOutliers(scans: ScanFigures[], limit: number): { unlike: boolean[]; level: boolean[] } {
  const judged = scans.length >= FEWEST_SCANS;
  const likeness = robustScores(scans.map((scan) => fisherZ(scan.likeness)));
  return {
    // A constant or empty matrix has no correlation with anything.
    unlike: scans.map((scan, at) => judged && (Number.isNaN(scan.likeness) || likeness[at] < -limit)),
    level: robustScores(scans.map((scan) => scan.level)).map((score) => judged && Math.abs(score) > limit),
  };
}
