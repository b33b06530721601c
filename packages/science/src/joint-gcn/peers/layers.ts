import * as tf from "@tensorflow/tfjs";
import { covariateCount, type Problem, pick } from "../../prediction/problem.ts";
import type { Random } from "../../random/random.ts";
import { uniformStart } from "../network/tensors.ts";
import { type TargetScale, toOutputs } from "../recipe.ts";
import { type Parameters, randomTensor } from "./trainer.ts";

/** Stacks one flat array per scan into a tensor whose further axes have the given sizes. */
export function stackScans(
  rows: Int32Array,
  shape: number[],
  read: (scan: number) => ArrayLike<number>,
): tf.Tensor {
  const size = tf.util.sizeFromShape(shape);
  const values = new Float32Array(rows.length * size);
  for (const [slot, scan] of rows.entries()) values.set(read(scan), slot * size);
  return tf.tensor(values, [rows.length, ...shape]);
}

/** On the WASM backend, a product with a transposed factor is many times slower than transposing first. */
const product = tf.customGrad((...inputs) => {
  const [a, b, save] = inputs as [tf.Tensor, tf.Tensor, tf.GradSaveFunc];
  save([a, b]);
  return {
    value: tf.matMul(a, b),
    gradFunc: (dy, [left, right]) => [tf.matMul(dy, tf.transpose(right)), tf.matMul(tf.transpose(left), dy)],
  };
});

/** Multiplies along the last axis. It flattens first, because a 3-D by 2-D product has no working gradient. */
export function times(input: tf.Tensor, matrix: tf.Tensor): tf.Tensor {
  return tf.reshape(product(tf.reshape(input, [-1, matrix.shape[0]]), matrix), [
    ...input.shape.slice(0, -1),
    -1,
  ]);
}

export function startDense(name: string, inputs: number, outputs: number, random: Random): Parameters {
  return {
    [name]: randomTensor([inputs, outputs], uniformStart(inputs), random),
    [`${name}Bias`]: randomTensor([outputs], uniformStart(inputs), random),
  };
}

export function dense(parameters: Parameters, name: string, input: tf.Tensor): tf.Tensor {
  return tf.add(times(input, parameters[name]), parameters[`${name}Bias`]);
}

/** The last layer of every model: it appends the covariates and gives one output per scan. */
export function outputLayer(
  parameters: Parameters,
  hidden: tf.Tensor,
  problem: Problem,
  rows: Int32Array,
): tf.Tensor {
  const width = covariateCount(problem);
  const read = (scan: number): Float32Array => problem.covariates.subarray(scan * width, (scan + 1) * width);
  const joined = width > 0 ? tf.concat([hidden, stackScans(rows, [width], read)], 1) : hidden;
  return tf.reshape(dense(parameters, "output", joined), [-1]);
}

export function predictionLoss(
  outputs: tf.Tensor,
  scale: TargetScale,
  problem: Problem,
  rows: Int32Array,
): tf.Scalar {
  const wanted = tf.tensor1d(Float32Array.from(toOutputs(scale, pick(problem.target, rows))));
  return scale.kind === "binary"
    ? tf.losses.sigmoidCrossEntropy(wanted, outputs)
    : tf.mean(tf.square(tf.sub(outputs, wanted)));
}
