import { sum } from "../../statistics/descriptive.ts";
import { benjaminiHochberg } from "../../statistics/multiple-testing.ts";
import type { PsiScores } from "../scores/psi.ts";
import type { Change } from "./change.ts";
import type { Contrast } from "./contrasts.ts";
import type { Scan } from "./scan.ts";

/** The part of the error rate that is spread evenly, for changes that cancel on average, such as a reversal. */
const EVEN_SHARE = 0.2;
/** The variance of the pooled score among pairs that are an edge in some group. */
const EDGE_VARIANCE = 10;
const ITERATIONS = 10;
/** With less, Fisher's z is too far from normal for the groups' mean to be independent of their differences. */
const LEAST_INFORMATION = 100;
/**
 * Only this part of the level is spent. An edge that changes also shifts its neighbours' partial correlations a
 * little, and with the whole level those made up to 7% of the findings in simulation.
 */
const CAUTION = 0.6;

/**
 * Spends the error rate on pairs that are probably an edge somewhere, since only those can change. The weights
 * average one and depend on the groups' weighted mean alone, which is independent of every contrast where
 * nothing changes. So they cost no error control.
 */
function pairWeights({ effect, information }: PsiScores): Float64Array {
  const total = sum(information);
  const ratios = new Float64Array(effect[0].length);
  if (total < LEAST_INFORMATION) return ratios.fill(1);
  for (let pair = 0; pair < ratios.length; pair++) {
    let pooled = 0;
    for (let k = 0; k < effect.length; k++) pooled += information[k] * effect[k][pair];
    ratios[pair] =
      Math.sqrt(EDGE_VARIANCE) * Math.exp((-0.5 * (1 - 1 / EDGE_VARIANCE) * pooled * pooled) / total);
  }
  const weights = new Float64Array(ratios.length);
  let fraction = 0.05;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    let expected = 0;
    for (let pair = 0; pair < ratios.length; pair++) {
      weights[pair] = fraction / (fraction + (1 - fraction) * ratios[pair]);
      expected += weights[pair];
    }
    fraction = expected / ratios.length;
  }
  for (let pair = 0; pair < weights.length; pair++) {
    weights[pair] = EVEN_SHARE + ((1 - EVEN_SHARE) * weights[pair]) / fraction;
  }
  return weights;
}

/** The pairs whose strength differs between groups, by weighted Benjamini–Hochberg, the surest first. */
export function controlledChanges(
  scores: PsiScores,
  scan: Scan,
  contrasts: Contrast[],
  level: number,
): Change[] {
  const weights = pairWeights(scores);
  // No pair above the level can be declared or lower another's q, so only the rest are ranked.
  const candidates: number[] = [];
  for (let pair = 0; pair < weights.length; pair++) {
    if (scan.p[pair] <= CAUTION * level * weights[pair]) candidates.push(pair);
  }
  const family = weights.length / candidates.length / CAUTION;
  const q = benjaminiHochberg(candidates.map((pair) => (family * scan.p[pair]) / weights[pair]));
  return candidates
    .flatMap((pair, at) => {
      if (q[at] > level) return [];
      const { differing } = contrasts[scan.best[pair]];
      return { pair, differing, difference: scan.difference[pair], q: q[at], probability: null };
    })
    .sort((a, b) => a.q - b.q || scan.p[a.pair] - scan.p[b.pair]);
}
