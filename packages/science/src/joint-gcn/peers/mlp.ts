import * as tf from "@tensorflow/tfjs";
import { covariateCount, type Problem } from "../../prediction/problem.ts";
import { applyScaling, fitScaling } from "../../prediction/scaling.ts";
import type { Random } from "../../random/random.ts";
import { MODALITIES, type Modality } from "../graph.ts";
import { PUBLISHED_SIZES } from "../network/architecture.ts";
import { fitTargetScale, type Recipe, shuffledBatches } from "../recipe.ts";
import type { Scans } from "../scans.ts";
import { dense, outputLayer, predictionLoss, stackScans, startDense } from "./layers.ts";
import { type Parameters, type Peer, randomTensor } from "./trainer.ts";

const UNITS = 20;

/** One hidden layer on the regions' features for each modality. The default recipe standardises them. */
export function createMlp(
  modalities: Modality[],
  recipe: Recipe,
  scans: Scans,
  problem: Problem,
  random: Random,
): Peer {
  const { regionCount } = scans;
  const { dropout } = PUBLISHED_SIZES;
  const target = fitTargetScale(recipe.name, problem);
  const features =
    recipe.name === "published"
      ? scans.features
      : applyScaling(scans.features, fitScaling(scans.features, 2 * regionCount, problem.train));
  const hidden = (parameters: Parameters, rows: Int32Array): tf.Tensor => {
    const layers = modalities.map((modality) => {
      const input = stackScans(rows, [regionCount], (scan) => {
        const first = (2 * scan + MODALITIES.indexOf(modality)) * regionCount;
        return features.subarray(first, first + regionCount);
      });
      return tf.selu(dense(parameters, modality, input));
    });
    return tf.concat(layers, 1);
  };
  return {
    ...recipe,
    target,
    start: () =>
      Object.assign(
        startDense("output", UNITS * modalities.length + covariateCount(problem), 1, random),
        ...modalities.map((modality) => startDense(modality, regionCount, UNITS, random)),
      ),
    batches: () => shuffledBatches(recipe.name, problem.train, random),
    loss(parameters, rows): tf.Scalar {
      const values = hidden(parameters, rows);
      const mask = randomTensor(
        values.shape,
        () => Number(random.uniform() >= dropout) / (1 - dropout),
        random,
      );
      return predictionLoss(
        outputLayer(parameters, tf.mul(values, mask), problem, rows),
        target,
        problem,
        rows,
      );
    },
    outputs: (parameters, rows) => outputLayer(parameters, hidden(parameters, rows), problem, rows),
  };
}
