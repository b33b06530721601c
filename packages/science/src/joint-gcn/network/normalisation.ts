import { floats } from "../../kernels/runtime.ts";
import { networkKernels } from "./kernels.ts";
import type { Tensor, TensorPlan, Tensors } from "./tensors.ts";

const EPSILON = 1e-5;
const MOMENTUM = 0.1;

export type Columns = Required<Omit<TensorPlan, "start">>;

export interface NormalisationTensors {
  scale: Tensor;
  shift: Tensor;
  runningMean: Tensor;
  runningVariance: Tensor;
}

export function addNormalisationTensors(
  tensors: Tensors,
  prefix: string,
  columns: Columns,
): NormalisationTensors {
  return {
    scale: tensors.add(`${prefix}Scale`, { ...columns, start: () => 1 }),
    shift: tensors.add(`${prefix}Shift`, { ...columns, start: () => 0 }),
    runningMean: tensors.add(`${prefix}Mean`, { ...columns, start: () => 0 }, false),
    runningVariance: tensors.add(`${prefix}Variance`, { ...columns, start: () => 1 }, false),
  };
}

export interface Normalisation {
  forward(output: number, rows: number, training: boolean): void;
  /** Turns the output's gradient into the input's, in place. */
  backward(gradient: number, rows: number): void;
}

/** Batch normalisation of the columns of `input`. Several of these may share their tensors. */
export function createNormalisation(
  tensors: Tensors,
  { scale, shift, runningMean, runningVariance }: NormalisationTensors,
  input: number,
  stride: number,
  quickStart = false,
): Normalisation {
  const kernel = networkKernels();
  const columns = scale.length;
  const [mean, variance, precision, gain, dScale, dShift] = Array.from({ length: 6 }, () =>
    tensors.allocate(4 * columns),
  );
  const row = (address: number): Float32Array => floats(address, columns);
  const blend = (target: number, kept: number, source: number, added: number): void => {
    const [to, from] = [row(target), row(source)];
    for (let column = 0; column < columns; column++) to[column] = kept * to[column] + added * from[column];
  };
  let batches = 0;
  return {
    forward(output, rows, training): void {
      if (training) {
        kernel.columnMoments(mean, variance, input, rows, columns, stride);
        const momentum = quickStart ? Math.max(MOMENTUM, 1 / ++batches) : MOMENTUM;
        blend(runningMean.values, 1 - momentum, mean, momentum);
        blend(runningVariance.values, 1 - momentum, variance, (momentum * rows) / (rows - 1));
      }
      const variances = row(training ? variance : runningVariance.values);
      const [precisions, gains, scales] = [precision, gain, scale.values].map(row);
      for (let column = 0; column < columns; column++) {
        precisions[column] = 1 / Math.sqrt(variances[column] + EPSILON);
        gains[column] = precisions[column] * scales[column];
      }
      kernel.normalise(
        output,
        input,
        training ? mean : runningMean.values,
        gain,
        shift.values,
        rows,
        columns,
        stride,
      );
    },
    backward(gradient, rows): void {
      kernel.normaliseBackward(gradient, dScale, dShift, input, mean, precision, gain, rows, columns, stride);
      blend(scale.gradient, 1, dScale, 1);
      blend(shift.gradient, 1, dShift, 1);
    },
  };
}
