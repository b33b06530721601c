import type { ContrastModel } from "../contrast.ts";
import { familyWise } from "../family-wise.ts";
import { fitEffects, type Outcomes, scoreCount } from "../fit.ts";
import { nullDistribution } from "../null-distribution.ts";
import { statisticAt } from "../shuffles.ts";

/** The whole edge model on one thread. */
export function infer(
  outcomes: Outcomes,
  model: ContrastModel,
  regionCount: number,
  shuffles: number,
  primaryP = 0.01,
  seed = 1,
) {
  const scores = new Float32Array(outcomes.width * scoreCount(model));
  const effects = fitEffects(outcomes, model, { scores });
  const problem = { model, scores, regionCount, threshold: statisticAt(primaryP, model), seed };
  const nulls = nullDistribution(problem, 0, shuffles);
  return { effects, problem, nulls, ...familyWise(effects.statistic, problem, [nulls]) };
}
