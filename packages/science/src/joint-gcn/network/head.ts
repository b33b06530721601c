import { floats, view } from "../../kernels/runtime.ts";
import { type Architecture, BATCH_SIZE, dropoutRule, type Noise } from "./architecture.ts";
import type { Dense } from "./dense.ts";
import { type Tensors, uniformStart } from "./tensors.ts";

const SELU_SCALE = 1.0507009873554805;
const SELU_DEPTH = 1.7580993408473766;

/** The hidden layer's activation and dropout, the covariates, and the output. It is too small to need a kernel. */
export interface Head {
  forward(covariates: Float32Array, batch: ArrayLike<number>, noise?: Noise): Float64Array;
  backward(dOutputs: Float64Array): void;
}

export function createHead(architecture: Architecture, dense: Dense, tensors: Tensors): Head {
  const { hiddenWidth, covariateCount } = architecture;
  const selu = architecture.hiddenActivation === "selu";
  const width = hiddenWidth + covariateCount;
  const weights = tensors.add("output", { count: width, start: uniformStart(width) });
  const bias = tensors.add("outputBias", { count: 1, start: uniformStart(width) });
  const draws = tensors.allocate(2 * BATCH_SIZE * hiddenWidth);
  const values = new Float32Array(BATCH_SIZE * width);
  const slopes = new Float32Array(BATCH_SIZE * hiddenWidth);
  return {
    forward(covariates, batch, noise): Float64Array {
      const { threshold, gain } = dropoutRule(architecture.dropout, noise);
      noise?.(draws, batch.length * hiddenWidth, "hidden");
      const bits = view(Int16Array, draws, slopes.length);
      const hidden = floats(dense.hidden, slopes.length);
      const w = floats(weights.values, width);
      const outputs = new Float64Array(batch.length).fill(floats(bias.values, 1)[0]);
      for (let slot = 0; slot < batch.length; slot++) {
        for (let unit = 0; unit < hiddenWidth; unit++) {
          const z = hidden[unit * BATCH_SIZE + slot];
          const kept = gain * Number(bits[slot * hiddenWidth + unit] >= threshold);
          const slope = selu ? (z > 0 ? SELU_SCALE : SELU_DEPTH * Math.exp(z)) : Number(z > 0);
          slopes[slot * hiddenWidth + unit] = kept * slope;
          values[slot * width + unit] = kept * (selu && z <= 0 ? slope - SELU_DEPTH : slope * z);
        }
        const first = batch[slot] * covariateCount;
        values.set(covariates.subarray(first, first + covariateCount), slot * width + hiddenWidth);
        for (let input = 0; input < width; input++) outputs[slot] += w[input] * values[slot * width + input];
      }
      return outputs;
    },
    backward(dOutputs): void {
      const dHidden = floats(dense.dHidden, slopes.length);
      const [w, dW, dBias] = [
        floats(weights.values, width),
        floats(weights.gradient, width),
        floats(bias.gradient, 1),
      ];
      for (let slot = 0; slot < dOutputs.length; slot++) {
        const gradient = dOutputs[slot];
        dBias[0] += gradient;
        for (let input = 0; input < width; input++) dW[input] += gradient * values[slot * width + input];
        for (let unit = 0; unit < hiddenWidth; unit++) {
          dHidden[unit * BATCH_SIZE + slot] = gradient * w[unit] * slopes[slot * hiddenWidth + unit];
        }
      }
    },
  };
}
