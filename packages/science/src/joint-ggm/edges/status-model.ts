import type { PsiScores } from "../scores/psi.ts";
import { Emissions } from "./emissions.ts";
import { ChainSums, ExchangeableSums } from "./status-paths.ts";
import { fitStatusPrior } from "./status-prior.ts";

export interface StatusPosterior {
  /** Per group, −log₁₀ of the probability that the pair is no edge, with the sign of the edge. */
  scores: Float64Array[];
  /** −log₁₀ of the probability that the pair has the same status in every group. */
  changeScores: Float64Array;
}

/** Beyond this |ψ| a group's own sign outweighs that of the other groups. */
const OWN_SIGN = 3.3;
const LARGEST_ODDS = 1e300;

function scoreOf(favour: number, against: number): number {
  return Math.log1p(Math.min(favour / against, LARGEST_ODDS)) * Math.LOG10E;
}

/** The posterior of a hidden on/off status per pair and group, under a prior that is learned from all pairs. */
export function statusPosterior(evidence: PsiScores, ordered: boolean): StatusPosterior {
  const { psi } = evidence;
  const emissions = new Emissions(evidence);
  const paths = new (ordered ? ChainSums : ExchangeableSums)(psi.length, emissions.effectCount);
  const prior = fitStatusPrior(psi, emissions, paths);
  const scores = psi.map((group) => new Float64Array(group.length));
  const changeScores = new Float64Array(psi[0].length);
  const densities = new Float64Array(emissions.length);
  for (let pair = 0; pair < changeScores.length; pair++) {
    emissions.fill(pair, densities, 0);
    paths.sum(densities, 0, prior);
    let lean = 0;
    for (let effect = 0; effect < paths.byEffect.length; effect += 2) {
      lean += paths.byEffect[effect] - paths.byEffect[effect + 1];
    }
    for (let k = 0; k < psi.length; k++) {
      const direction = Math.abs(psi[k][pair]) > OWN_SIGN ? psi[k][pair] : lean;
      scores[k][pair] = (direction < 0 ? -1 : 1) * scoreOf(paths.on[k], paths.off[k]);
    }
    const unchanged = paths.silent + paths.steady;
    changeScores[pair] = scoreOf(Math.max(0, paths.total - unchanged), unchanged);
  }
  return { scores, changeScores };
}

/** The probability of the claim behind a score. */
export function probabilityOf(score: number): number {
  return -Math.expm1(-Math.abs(score) * Math.LN10);
}
