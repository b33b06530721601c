import { gramMatrix, kernelSplit, standardised, varyingCount } from "../../prediction/linear-kernel.ts";
import { type Problem, pick } from "../../prediction/problem.ts";
import { scoreFold } from "../../prediction/scores.ts";
import { groupedFolds } from "../../prediction/splits.ts";
import { predictBySvm } from "../../prediction/svm.ts";
import type { Random } from "../../random/random.ts";
import { finiteValues, mean } from "../../statistics/descriptive.ts";
import { fitTargetScale, toOutputs, toPredictions } from "../recipe.ts";
import type { UnifiedNetwork } from "./unified-network.ts";

const EDGE_SHARES = [1, 0.75, 0.5, 0.25, 0];
const INNER_FOLDS = 3;

/**
 * An approximation of UBNfs: an SVM on a mix of linear kernels on the unified networks' edges and PageRank.
 * `settings` holds all scans' networks for each setting. Setting and mix are chosen among the training groups.
 */
export function predictByUbnfs(settings: UnifiedNetwork[], problem: Problem, random: Random): Float64Array {
  const { kind, train } = problem;
  const scale = fitTargetScale("default", problem);
  const target = toOutputs(scale, pick(problem.target, train));
  const inner = groupedFolds(
    train.map((row) => problem.groups[row]),
    INNER_FOLDS,
    random,
    kind === "binary" ? target : undefined,
  );
  let best = { error: Number.POSITIVE_INFINITY, gram: new Float32Array() };
  for (const { edges, pageRank } of settings) {
    const [byEdges, byRank] = [edges, pageRank].map((values) => {
      const features = [standardised(values, problem)];
      const count = varyingCount(features) || 1;
      return gramMatrix(features, problem).map((value) => value / count);
    });
    for (const share of EDGE_SHARES) {
      const gram = byEdges.map((value, at) => share * value + (1 - share) * byRank[at]);
      const errors = inner.map((fold) => {
        const pairs = {
          observed: pick(target, fold.test),
          predicted: predictBySvm(gram, kind, target, fold),
        };
        return kind === "binary" ? 1 - scoreFold("auc", pairs) : scoreFold("mae", pairs);
      });
      const error = mean(finiteValues(errors)) || 0;
      if (error < best.error) best = { error, gram };
    }
  }
  const predicted = predictBySvm(best.gram, kind, target, kernelSplit(problem));
  return kind === "binary" ? predicted : toPredictions(scale, predicted);
}
