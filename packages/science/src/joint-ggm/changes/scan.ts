import { normalTail } from "../../statistics/distributions.ts";
import { normalScore } from "../scores/normal-score.ts";
import type { ConditionedScores } from "../scores/psi.ts";
import type { Contrast } from "./contrasts.ts";

/** Per pair, the contrast that fits best. */
export interface Scan {
  /** For "the pair is equally strong in all groups", corrected for having tried every contrast. */
  p: Float64Array;
  best: Int32Array;
  /** The best contrast's estimate, in Fisher's z. */
  difference: Float64Array;
}

export function emptyScan(length: number): Scan {
  return { p: new Float64Array(length), best: new Int32Array(length), difference: new Float64Array(length) };
}

/** Takes one pair's contrasts in its arrays, and records Bonferroni's bound on their shares and the best fit. */
export class Scanner {
  readonly scan: Scan;
  readonly estimate: Float64Array;
  readonly t: Float64Array;
  readonly df: Float64Array;
  /** The sum of squares that each explains. It names the course, since p also follows the degrees of freedom. */
  readonly fit: Float64Array;
  private readonly shares: Float64Array;
  private readonly penalties: Float64Array;

  constructor(contrasts: Contrast[], pairTotal: number) {
    this.scan = emptyScan(pairTotal);
    this.estimate = new Float64Array(contrasts.length);
    this.t = new Float64Array(contrasts.length);
    this.df = new Float64Array(contrasts.length);
    this.fit = new Float64Array(contrasts.length);
    this.shares = Float64Array.from(contrasts, (contrast) => contrast.share);
    this.penalties = this.shares.map((share) => -2 * Math.log(share));
  }

  record(pair: number): void {
    const { t, df, fit, penalties, scan } = this;
    let best = 0;
    let surest = 0;
    let surestZ = 0;
    for (let c = 0, surestMerit = Number.NEGATIVE_INFINITY; c < t.length; c++) {
      if (fit[c] - penalties[c] > fit[best] - penalties[best]) best = c;
      // A normal score is never larger than its t, which spares most conversions.
      if (t[c] * t[c] - penalties[c] <= surestMerit) continue;
      const z = normalScore(Math.abs(t[c]), df[c]);
      if (z * z - penalties[c] > surestMerit) {
        surestMerit = z * z - penalties[c];
        surest = c;
        surestZ = z;
      }
    }
    scan.p[pair] = Math.min(1, (2 * normalTail(surestZ)) / this.shares[surest]);
    scan.best[pair] = best;
    scan.difference[pair] = this.estimate[best];
  }
}

/**
 * Fisher's z has variance 1/ν and excess kurtosis 2/ν. Each contrast is referred to the t distribution with its
 * own variance and kurtosis, since a normal one is too light in the tails where a group is small.
 */
function nullMoments(contrasts: Contrast[], df: number[]): { scale: number; df: number }[] {
  return contrasts.map(({ weights }) => {
    const variance = weights.reduce((total, weight, k) => total + weight ** 2 / df[k], 0);
    const cumulant = weights.reduce((total, weight, k) => total + weight ** 4 / df[k] ** 3, 0);
    const f = 4 + (3 * variance ** 2) / cumulant;
    return { scale: Math.sqrt(f / (f - 2) / variance), df: f };
  });
}

/** The scan of one value per region and person; `sizes` are the groups' numbers of observations. */
export function scanRegional(
  { effect, conditioning }: ConditionedScores,
  sizes: number[],
  contrasts: Contrast[],
): Scan {
  const scanner = new Scanner(contrasts, conditioning.length);
  const weights = new Float64Array(contrasts.flatMap((contrast) => contrast.weights));
  const bySetSize: ReturnType<typeof nullMoments>[] = [];
  const values = new Float64Array(effect.length);
  for (let pair = 0; pair < conditioning.length; pair++) {
    const setSize = conditioning[pair];
    bySetSize[setSize] ??= nullMoments(
      contrasts,
      sizes.map((size) => size - setSize - 3),
    );
    const moments = bySetSize[setSize];
    for (let k = 0; k < values.length; k++) values[k] = effect[k][pair];
    for (let c = 0; c < moments.length; c++) {
      let estimate = 0;
      for (let k = 0; k < values.length; k++) estimate += weights[c * values.length + k] * values[k];
      scanner.estimate[c] = estimate;
      scanner.t[c] = estimate * moments[c].scale;
      scanner.df[c] = moments[c].df;
      scanner.fit[c] = scanner.t[c] * scanner.t[c];
    }
    scanner.record(pair);
  }
  return scanner.scan;
}
