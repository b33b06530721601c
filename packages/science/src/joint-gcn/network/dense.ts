import { floats, roundUp } from "../../kernels/runtime.ts";
import { type Architecture, BATCH_SIZE } from "./architecture.ts";
import type { Encoder } from "./encoder.ts";
import { networkKernels } from "./kernels.ts";
import { addNormalisationTensors, createNormalisation } from "./normalisation.ts";
import { type Tensors, uniformStart } from "./tensors.ts";

/** Batch normalisation of the pooled values, and the dense layer that follows it. */
export interface Dense {
  /** The layer's output before its activation, and that output's gradient: `BATCH_SIZE` floats for each unit. */
  hidden: number;
  dHidden: number;
  forward(count: number, training: boolean): void;
  /** Returns the address of the pooled values' gradient. */
  backward(count: number): number;
}

export function createDense(
  { hiddenWidth, quickStatistics }: Architecture,
  encoder: Encoder,
  tensors: Tensors,
): Dense {
  const { product, sparseProduct, transpose } = networkKernels();
  const { columns, stride } = encoder;
  const inputs = columns.length;
  const normalisation = createNormalisation(
    tensors,
    addNormalisationTensors(tensors, "pooled", columns),
    encoder.pooled,
    stride,
    quickStatistics,
  );
  const start = uniformStart(columns.count);
  const places = Int32Array.from({ length: columns.count }, (_, column) => columns.place(column));
  const weights = tensors.add("dense", {
    count: columns.count * hiddenWidth,
    length: hiddenWidth * stride,
    place: (entry) => (entry % hiddenWidth) * stride + places[Math.floor(entry / hiddenWidth)],
    start,
  });
  const bias = tensors.add("denseBias", { count: hiddenWidth, start });
  const [normalised, byColumn, hidden, dHidden] = [stride, inputs, hiddenWidth, hiddenWidth].map((length) =>
    tensors.allocate(4 * BATCH_SIZE * length),
  );
  const lists = tensors.allocate(8 * (BATCH_SIZE + 2) * (hiddenWidth + 2));
  return {
    hidden,
    dHidden,
    forward(count, training): void {
      normalisation.forward(normalised, count, training);
      const slots = roundUp(count, 16);
      transpose(byColumn, slots, normalised, stride, slots, inputs);
      const [rows, biases] = [floats(hidden, hiddenWidth * BATCH_SIZE), floats(bias.values, hiddenWidth)];
      for (let unit = 0; unit < hiddenWidth; unit++)
        rows.fill(biases[unit], unit * BATCH_SIZE, (unit + 1) * BATCH_SIZE);
      product(hidden, BATCH_SIZE, weights.values, stride, 1, byColumn, slots, hiddenWidth, slots, inputs);
    },
    backward(count): number {
      const [rows, dBias] = [floats(dHidden, hiddenWidth * BATCH_SIZE), floats(bias.gradient, hiddenWidth)];
      for (let unit = 0; unit < hiddenWidth; unit++) {
        for (let slot = 0; slot < count; slot++) dBias[unit] += rows[unit * BATCH_SIZE + slot];
      }
      sparseProduct(
        weights.gradient,
        dHidden,
        BATCH_SIZE,
        1,
        normalised,
        stride,
        hiddenWidth,
        inputs,
        count,
        lists,
      );
      sparseProduct(
        normalised,
        dHidden,
        1,
        BATCH_SIZE,
        weights.values,
        stride,
        count,
        inputs,
        hiddenWidth,
        lists,
      );
      normalisation.backward(normalised, count);
      return normalised;
    },
  };
}
