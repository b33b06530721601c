import type { Allocate } from "../../kernels/runtime.ts";
import type { Random } from "../../random/random.ts";
import type { Architecture, NetworkInputs, Noise } from "./architecture.ts";
import { createDense } from "./dense.ts";
import { createEncoder } from "./encoder.ts";
import { createHead } from "./head.ts";
import { networkKernels } from "./kernels.ts";
import { Tensors } from "./tensors.ts";

/** Joint-GCN, or a variant of it, in kernel memory. It lives as long as the arena that it was made in. */
export interface Network {
  tensors: Tensors;
  /** The outputs for up to `BATCH_SIZE` scans, before any sigmoid. With `noise`, it is a training pass. */
  forward(batch: ArrayLike<number>, noise?: Noise): Float64Array;
  /** Follows a training pass, on cleared gradients, and leaves each tensor's gradient. */
  backward(batch: ArrayLike<number>, dOutputs: Float64Array): void;
}

export function createNetwork(
  architecture: Architecture,
  inputs: NetworkInputs,
  allocate: Allocate,
): Network {
  const tensors = new Tensors(allocate);
  const encoder = createEncoder(architecture, inputs, tensors);
  const dense = createDense(architecture, encoder, tensors);
  const head = createHead(architecture, dense, tensors);
  return {
    tensors,
    forward(batch, noise): Float64Array {
      encoder.forward(batch, noise);
      dense.forward(batch.length, noise !== undefined);
      return head.forward(inputs.covariates, batch, noise);
    },
    backward(batch, dOutputs): void {
      head.backward(dOutputs);
      encoder.backward(batch, dense.backward(batch.length));
    },
  };
}

export function randomNoise(random: Random): Noise {
  const { fillDraws } = networkKernels();
  return (draws, count) => fillDraws(draws, count, random.uniform() * 2 ** 32);
}
