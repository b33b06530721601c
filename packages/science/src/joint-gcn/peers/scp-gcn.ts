import * as tf from "@tensorflow/tfjs";
import { multiply } from "../../kernels/product.ts";
import { covariateCount, type Problem, pick } from "../../prediction/problem.ts";
import type { Random } from "../../random/random.ts";
import { median } from "../../statistics/descriptive.ts";
import type { Connectomes } from "../graph.ts";
import { fitTargetScale } from "../recipe.ts";
import { dense, outputLayer, predictionLoss, stackScans, startDense, times } from "./layers.ts";
import { correlationSquare, remembered, rowSums, tractSquare } from "./squares.ts";
import type { Parameters, Peer } from "./trainer.ts";

const WIDTHS = [256, 128];
const MARGIN = 1.5;

/** SC scaled to a largest weight of one, with self-loops, and normalised by degree. */
function graphOf(connectomes: Connectomes, scan: number): Float32Array {
  const size = connectomes.regionCount;
  const tracts = tractSquare(connectomes, scan);
  const largest = tracts.reduce((a, b) => Math.max(a, b)) || 1;
  const weights = tracts.map((value, at) => (at % (size + 1) === 0 ? 1 : value / largest));
  const degrees = rowSums(weights, size);
  return weights.map((value, at) => value / Math.sqrt(degrees[at % size] * degrees[Math.floor(at / size)]));
}

/** Two convolutions of FC rows over the SC graph, with a loss that draws scans of one class together. */
export function createScpGcn(connectomes: Connectomes, problem: Problem, random: Random, epochs = 200): Peer {
  const size = connectomes.regionCount;
  const target = fitTargetScale("default", problem);
  const divide = problem.kind === "binary" ? 0.5 : median(pick(problem.target, problem.train));
  const graph = remembered((scan) => graphOf(connectomes, scan));
  const spread = remembered((scan) =>
    multiply(graph(scan), correlationSquare(connectomes, scan), { rows: size, depth: size, columns: size }),
  );

  function embed(parameters: Parameters, rows: Int32Array): tf.Tensor {
    const hidden = tf.relu(dense(parameters, "first", stackScans(rows, [size, size], spread)));
    const convolved = tf.matMul(stackScans(rows, [size, size], graph), times(hidden, parameters.second));
    return tf.reshape(tf.add(convolved, parameters.secondBias), [rows.length, -1]);
  }

  /** Pairs the first half of the shuffled rows with the second. */
  function contrastiveLoss(embedding: tf.Tensor, rows: Int32Array): tf.Scalar {
    const count = Math.floor(rows.length / 2);
    if (count === 0) return tf.scalar(0);
    const high = Array.from(rows, (scan) => problem.target[scan] > divide);
    const alike = tf.tensor1d(
      high.slice(0, count).map((label, pair) => Number(label === high[count + pair])),
    );
    const squared = tf.sum(
      tf.square(tf.sub(tf.slice(embedding, 0, count), tf.slice(embedding, count, count))),
      1,
    );
    const shortfall = tf.square(tf.relu(tf.sub(MARGIN, tf.sqrt(tf.add(squared, 1e-12)))));
    return tf.mean(tf.add(tf.mul(alike, squared), tf.mul(tf.sub(1, alike), shortfall)));
  }

  return {
    optimiser: "adamw",
    weightDecay: 0,
    epochs,
    rateAt: () => 0.01,
    target,
    start: () => ({
      ...startDense("first", size, WIDTHS[0], random),
      ...startDense("second", WIDTHS[0], WIDTHS[1], random),
      ...startDense("output", size * WIDTHS[1] + covariateCount(problem), 1, random),
    }),
    batches: () => [random.shuffle(problem.train.slice())],
    loss(parameters, rows): tf.Scalar {
      const embedding = embed(parameters, rows);
      const outputs = outputLayer(parameters, embedding, problem, rows);
      return tf.add(predictionLoss(outputs, target, problem, rows), contrastiveLoss(embedding, rows));
    },
    outputs: (parameters, rows) => outputLayer(parameters, embed(parameters, rows), problem, rows),
  };
}
