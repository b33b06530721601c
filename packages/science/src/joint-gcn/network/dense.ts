import { floats, roundUp } from "../../kernels/runtime.ts";
import { type Architecture, BATCH_SIZE } from "./architecture.ts";
import type { Encoder } from "./encoder.ts";
import { networkKernels } from "./kernels.ts";
import { addNormalisationTensors, createNormalisation } from "./normalisation.ts";
import { type Tensors, uniformStart } from "./tensors.ts";

/** Batch normalisation of the pooled values, and the dense layer that follows it. */
export interface Dense {
  /** The layer's output before its activation, and that output's gradient: a row of `stride` floats per scan. */
  hidden: number;
  dHidden: number;
  stride: number;
  forward(count: number, training: boolean): void;
  /** Returns the address of the pooled values' gradient. */
  backward(count: number): number;
}

export function createDense(
  { hiddenWidth, quickStatistics }: Architecture,
  encoder: Encoder,
  tensors: Tensors,
): Dense {
  const { product, transpose } = networkKernels();
  const { columns, stride: inputStride } = encoder;
  const inputs = columns.length;
  const stride = hiddenWidth;
  const normalisation = createNormalisation(
    tensors,
    addNormalisationTensors(tensors, "pooled", columns),
    encoder.pooled,
    inputStride,
    quickStatistics,
  );
  const start = uniformStart(columns.count);
  const weights = tensors.add("dense", {
    count: columns.count * hiddenWidth,
    length: inputs * stride,
    place: (entry) => columns.place(Math.floor(entry / hiddenWidth)) * stride + (entry % hiddenWidth),
    start,
  });
  const bias = tensors.add("denseBias", { count: hiddenWidth, start });
  const [normalised, hidden, dHidden, dHiddenByUnit, dInputByColumn] = [
    inputStride,
    stride,
    stride,
    hiddenWidth,
    inputs,
  ].map((length) => tensors.allocate(4 * BATCH_SIZE * length));
  return {
    hidden,
    dHidden,
    stride,
    forward(count, training): void {
      normalisation.forward(normalised, count, training);
      const [rows, biases] = [floats(hidden, count * stride), floats(bias.values, hiddenWidth)];
      for (let slot = 0; slot < count; slot++) rows.set(biases, slot * stride);
      product(hidden, stride, normalised, inputStride, 1, weights.values, stride, count, hiddenWidth, inputs);
    },
    backward(count): number {
      const [rows, dBias] = [floats(dHidden, count * stride), floats(bias.gradient, hiddenWidth)];
      for (let slot = 0; slot < count; slot++) {
        for (let unit = 0; unit < hiddenWidth; unit++) dBias[unit] += rows[slot * stride + unit];
      }
      product(
        weights.gradient,
        stride,
        normalised,
        1,
        inputStride,
        dHidden,
        stride,
        inputs,
        hiddenWidth,
        count,
      );
      // Transposing the two gradients is cheaper than transposing the weights.
      const slots = roundUp(count, 16);
      transpose(dHiddenByUnit, slots, dHidden, stride, slots, hiddenWidth);
      floats(dInputByColumn, inputs * slots).fill(0);
      product(
        dInputByColumn,
        slots,
        weights.values,
        stride,
        1,
        dHiddenByUnit,
        slots,
        inputs,
        slots,
        hiddenWidth,
      );
      transpose(normalised, inputStride, dInputByColumn, slots, inputs, slots);
      normalisation.backward(normalised, count);
      return normalised;
    },
  };
}
