import * as tf from "@tensorflow/tfjs";
import { symmetricEigen } from "../../linalg/symmetric-eigen.ts";
import { covariateCount, type Problem } from "../../prediction/problem.ts";
import { meanOfRows } from "../../prediction/scaling.ts";
import type { Random } from "../../random/random.ts";
import { sum } from "../../statistics/descriptive.ts";
import type { Connectomes } from "../graph.ts";
import { fitTargetScale } from "../recipe.ts";
import { dense, outputLayer, predictionLoss, stackScans, startDense, times } from "./layers.ts";
import { correlationSquare, remembered, tractSquare } from "./squares.ts";
import type { Parameters, Peer } from "./trainer.ts";

const RANK = 15;
const UNITS = 60;
const SC_WEIGHT = 1000;
const PREDICTION_WEIGHT = 9;

/** Mᵀ S M for each symmetric S of a batch. */
function sandwich(squares: tf.Tensor, matrix: tf.Tensor): tf.Tensor {
  return times(tf.transpose(times(squares, matrix), [0, 2, 1]), matrix);
}

function squaredError(rebuilt: tf.Tensor, actual: tf.Tensor): tf.Scalar {
  return tf.div(tf.sum(tf.square(tf.sub(rebuilt, actual))), actual.shape[0]);
}

/** Encodes FC on a learned basis, rebuilds both FC and SC from the code, and predicts from the projection. */
export function createMatrixAutoencoder(
  connectomes: Connectomes,
  problem: Problem,
  random: Random,
  epochs = 400,
): Peer {
  const size = connectomes.regionCount;
  const rank = Math.min(RANK, size);
  const target = fitTargetScale("default", problem);
  const fc = remembered((scan) => correlationSquare(connectomes, scan));
  const sc = remembered((scan) => {
    const tracts = tractSquare(connectomes, scan);
    const total = sum(tracts) || 1;
    return tracts.map((value) => value / total);
  });

  function leadingBasis(read: (scan: number) => Float32Array): tf.Tensor {
    const { vectors } = symmetricEigen(meanOfRows(Array.from(problem.train, read)), size);
    return tf.transpose(tf.tensor(Float32Array.from(vectors.subarray(0, rank * size)), [rank, size]));
  }

  function predict(parameters: Parameters, squares: tf.Tensor, rows: Int32Array): tf.Tensor {
    const filtered = dense(parameters, "filter", tf.transpose(times(squares, parameters.phi), [0, 2, 1]));
    const hidden = dense(parameters, "hidden", tf.reshape(filtered, [-1, rank]));
    return outputLayer(parameters, tf.leakyRelu(hidden, 0.05), problem, rows);
  }

  return {
    optimiser: "adamw",
    weightDecay: 0.0005,
    epochs,
    rateAt: (done) => 0.005 * 0.5 ** Math.floor(Math.round(done * epochs) / 200),
    target,
    start: () => ({
      phi: leadingBasis(fc),
      psi: leadingBasis(sc),
      alignment: tf.eye(rank),
      ...startDense("filter", size, 1, random),
      ...startDense("hidden", rank, UNITS, random),
      ...startDense("output", UNITS + covariateCount(problem), 1, random),
    }),
    batches: () => [problem.train],
    loss(parameters, rows): tf.Scalar {
      const { phi, psi, alignment } = parameters;
      const squares = stackScans(rows, [size, size], fc);
      const code = sandwich(squares, phi);
      const logits = tf.mul(sandwich(code, times(alignment, tf.transpose(psi))), tf.sub(1, tf.eye(size)));
      const tracts = tf.softmax(tf.reshape(logits, [rows.length, -1]));
      return tf.addN([
        squaredError(sandwich(code, tf.transpose(phi)), squares),
        tf.mul(SC_WEIGHT, squaredError(tracts, stackScans(rows, [size ** 2], sc))),
        tf.mul(PREDICTION_WEIGHT, predictionLoss(predict(parameters, squares, rows), target, problem, rows)),
      ]) as tf.Scalar;
    },
    outputs: (parameters, rows) => predict(parameters, stackScans(rows, [size, size], fc), rows),
  };
}
