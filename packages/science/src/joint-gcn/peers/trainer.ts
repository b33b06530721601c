import * as tf from "@tensorflow/tfjs";
import type { EpochListener, Problem } from "../../prediction/problem.ts";
import type { Random } from "../../random/random.ts";
import { sum } from "../../statistics/descriptive.ts";
import { inRuns, type Recipe, requireFiniteLoss, type TargetScale, toPredictions } from "../recipe.ts";

export type Parameters = Record<string, tf.Tensor>;

/** A comparison model whose gradients TensorFlow.js works out. It draws only from our own generator. */
export interface Peer extends Pick<Recipe, "optimiser" | "weightDecay" | "epochs" | "rateAt"> {
  start(): Parameters;
  target: TargetScale;
  /** One epoch's batches of training scans. */
  batches(): Int32Array[];
  /** The mean loss of these scans. */
  loss(parameters: Parameters, rows: Int32Array): tf.Scalar;
  outputs(parameters: Parameters, rows: Int32Array): tf.Tensor;
}

/** A large batch goes through in pieces of this even size, whose gradients add up, to bound the memory. */
const PIECE = 64;

/** Trains on the backend that is set, and predicts the test scans. */
export function trainPeer(peer: Peer, problem: Problem, onEpoch?: EpochListener): Float64Array {
  const variables = tf.tidy(() =>
    Object.entries(peer.start()).map(([name, value]) => ({
      name,
      value: tf.variable(value),
      mean: tf.variable(tf.zerosLike(value)),
      square: tf.variable(tf.zerosLike(value)),
    })),
  );
  const parameters = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  let steps = 0;

  function step(batch: Int32Array, rate: number): number {
    const pieces = inRuns(batch, PIECE).map((rows) =>
      tf.variableGrads(
        () => tf.mul(peer.loss(parameters, rows), rows.length / batch.length),
        Object.values(parameters),
      ),
    );
    steps++;
    for (const { value, mean, square } of variables) {
      let change = pieces.map(({ grads }) => grads[value.name]).reduce((a, b) => tf.add(a, b));
      if (peer.optimiser === "adamw") {
        mean.assign(tf.add(tf.mul(mean, 0.9), tf.mul(change, 0.1)));
        square.assign(tf.add(tf.mul(square, 0.999), tf.mul(tf.square(change), 0.001)));
        const size = tf.add(tf.sqrt(tf.div(square, 1 - 0.999 ** steps)), 1e-8);
        change = tf.div(tf.div(mean, 1 - 0.9 ** steps), size);
      }
      value.assign(tf.sub(tf.mul(value, 1 - rate * peer.weightDecay), tf.mul(change, rate)));
    }
    return sum(pieces.map(({ value }) => value.dataSync()[0]));
  }

  try {
    for (let epoch = 0; epoch < peer.epochs; epoch++) {
      const batches = peer.batches();
      const losses = batches.map(
        (batch, index) =>
          batch.length *
          tf.tidy(() => step(batch, peer.rateAt((epoch + index / batches.length) / peer.epochs))),
      );
      requireFiniteLoss(sum(losses));
      onEpoch?.(
        epoch + 1,
        sum(losses) / sum(batches.map((batch) => batch.length)),
        (epoch + 1) / peer.epochs,
      );
    }
    const outputs = inRuns(problem.test, PIECE).flatMap((rows) =>
      tf.tidy(() => [...peer.outputs(parameters, rows).dataSync()]),
    );
    return toPredictions(peer.target, outputs);
  } finally {
    tf.dispose(variables.flatMap(({ value, mean, square }) => [value, mean, square]));
  }
}

export function randomTensor(shape: number[], draw: (random: Random) => number, random: Random): tf.Tensor {
  return tf.tensor(
    new Float32Array(tf.util.sizeFromShape(shape)).map(() => draw(random)),
    shape,
  );
}
