import { sum } from "../../statistics/descriptive.ts";
import { mixtureThreshold } from "../edges/mixture-test.ts";
import { probabilityOf, type StatusPosterior } from "../edges/status-model.ts";
import { posteriorThreshold } from "../edges/thresholds.ts";
import type { PsiScores } from "../scores/psi.ts";
import type { Change } from "./change.ts";
import { differenceWeights } from "./contrasts.ts";

function describe(scores: PsiScores, pair: number, differing: number[], probability: number | null): Change {
  const weights = differenceWeights(differing, scores.information);
  const difference = sum(weights.map((weight, k) => weight * scores.effect[k][pair]));
  return { pair, differing, difference, q: null, probability };
}

/** The pairs whose edge probably appears or vanishes, the likeliest first. */
export function probableChanges(
  scores: PsiScores,
  posterior: StatusPosterior,
  ordered: boolean,
  level: number,
): Change[] {
  const { changeScores } = posterior;
  const threshold = posteriorThreshold([changeScores], level);
  const pairs: number[] = [];
  for (let pair = 0; pair < changeScores.length; pair++)
    if (changeScores[pair] >= threshold) pairs.push(pair);
  return pairs
    .sort((a, b) => changeScores[b] - changeScores[a])
    .flatMap((pair) => {
      const present = posterior.scores.map((group) => probabilityOf(group[pair]));
      const middle = (Math.min(...present) + Math.max(...present)) / 2;
      const on = present.map((probability) => probability > middle);
      const usual = ordered ? on[0] : on.filter(Boolean).length > on.length / 2;
      const differing = [...on.keys()].filter((k) => on[k] !== usual);
      return differing.length ? describe(scores, pair, differing, probabilityOf(changeScores[pair])) : [];
    });
}

/** The paper's contrast of integrated scores with the first group. It finds thousands of changes in noise. */
export function publishedChanges(scores: PsiScores, integrated: Float64Array[], level: number): Change[] {
  const [first, ...later] = integrated;
  const contrasts = later.map((group) => group.map((score, pair) => (score - first[pair]) / Math.SQRT2));
  const threshold = mixtureThreshold(contrasts, level);
  const changes: Change[] = [];
  for (let pair = 0; pair < first.length; pair++) {
    const differing = contrasts.flatMap((contrast, k) =>
      Math.abs(contrast[pair]) >= threshold ? k + 1 : [],
    );
    if (differing.length) changes.push(describe(scores, pair, differing, null));
  }
  return changes;
}
