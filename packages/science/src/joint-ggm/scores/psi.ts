import { DataError } from "../../errors.ts";
import { conditioningSizes, type Neighbourhoods, neighbourhoodCap, starsOf } from "./conditioning.ts";
import { selectNeighbourhoods } from "./forward-selection.ts";
import type { GroupMatrix } from "./group-matrix.ts";
import { intervalWidth, normalScore } from "./normal-score.ts";
import { forEachPartials } from "./partial-correlation.ts";

/** Evidence about every pair in every group, before the groups are combined. Each array is a triangle. */
export interface PsiScores {
  /** Standard normal where there is no edge. */
  psi: Float64Array[];
  /** Fisher's z of the partial correlation. */
  effect: Float64Array[];
  /** Half the width of the effect's 95% interval. */
  margin: Float64Array[];
  /** Per group, the typical reciprocal of an effect's sampling variance. */
  information: number[];
}

export interface ConditionedScores extends PsiScores {
  /** The size of each pair's conditioning set. */
  conditioning: Int32Array;
}

/** Turns ρ into ψ, given n − |S|. */
type Score = (partial: number, freedom: number) => number;

const fisherScore: Score = (partial, freedom) => Math.sqrt(freedom - 3) * Math.atanh(partial);

/** From ρ's exact t distribution. Fisher's approximation has too light a tail in small groups. */
const exactScore: Score = (partial, freedom) =>
  normalScore(partial * Math.sqrt((freedom - 2) / (1 - partial * partial)), freedom - 2);

/** For groups that share their neighbourhoods. */
export function psiScores(
  groups: GroupMatrix[],
  neighbourhoods: Neighbourhoods,
  score: Score = fisherScore,
): ConditionedScores {
  const pairTotal = groups[0].correlation.length;
  const stars = starsOf(neighbourhoods);
  const conditioning = conditioningSizes(stars, pairTotal);
  const scores: ConditionedScores = { psi: [], effect: [], margin: [], information: [], conditioning };
  const triangles = groups.map((group) => group.correlation);
  forEachPartials(triangles, neighbourhoods.length, stars, (partials, group) => {
    const psi = new Float64Array(pairTotal);
    const effect = new Float64Array(pairTotal);
    const margin = new Float64Array(pairTotal);
    const width = intervalWidth();
    const { size } = groups[group];
    let totalDf = 0;
    let at = 0;
    for (const { pairs } of stars) {
      for (let partner = 0; partner < pairs.length; partner++) {
        const pair = pairs[partner];
        const df = size - conditioning[pair] - 3;
        const partial = requireRegular(partials[at++]);
        effect[pair] = Math.atanh(partial);
        psi[pair] = score(partial, df + 3);
        margin[pair] = width / Math.sqrt(df);
        totalDf += df;
      }
    }
    scores.psi.push(psi);
    scores.effect.push(effect);
    scores.margin.push(margin);
    scores.information.push(totalDf / pairTotal);
  });
  return scores;
}

function requireRegular(partial: number): number {
  if (Math.abs(partial) < 1 - 1e-9) return partial;
  throw new DataError(
    "Some regions are exact combinations of others, so their partial correlations are undefined. Remove regions that sum or average others, or that were interpolated.",
  );
}

/** The default scores: one conditioning set per pair, chosen from and used in all groups. */
export function pooledScores(groups: GroupMatrix[], regionCount: number): ConditionedScores {
  const smallest = Math.min(...groups.map((group) => group.size));
  const limit = Math.floor(smallest) - 4;
  return psiScores(
    groups,
    selectNeighbourhoods(groups, regionCount, neighbourhoodCap(smallest), limit),
    exactScore,
  );
}
