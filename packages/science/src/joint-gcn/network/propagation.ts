import { type Allocate, floats, view } from "../../kernels/runtime.ts";
import { poolCount, widthOf } from "../layout.ts";
import { type Precision, packedBytes } from "../packing.ts";
import type { Architecture } from "./architecture.ts";
import { networkKernels } from "./kernels.ts";

interface Products {
  /** z += (w ⊙ x) · graph */
  forward(z: number, w: number, x: number): void;
  /** dW += (dZ · graph) ⊙ x */
  backward(dW: number, dZ: number, x: number): void;
}

/** Products of a channels × regions matrix with one packed graph at a time. */
export interface Propagation extends Products {
  /** Copies the graph into kernel memory, where it stays in the cache for the product that follows. */
  load(packed: Uint8Array): void;
}

function floatProducts({ regionCount, channels }: Architecture, allocate: Allocate, graph: number): Products {
  const { addScaledRows, product } = networkKernels();
  const width = widthOf(regionCount);
  const scratch = allocate(4 * channels * width);
  const timesGraph = (out: number, left: number): void =>
    product(out, width, left, width, 1, graph, width, channels, width, width);
  return {
    forward(z, w, x): void {
      floats(scratch, channels * width).fill(0);
      addScaledRows(scratch, w, x, channels, width);
      timesGraph(z, scratch);
    },
    backward(dW, dZ, x): void {
      floats(scratch, channels * width).fill(0);
      timesGraph(scratch, dZ);
      addScaledRows(dW, scratch, x, channels, width);
    },
  };
}

function integerProducts(
  { regionCount, channels }: Architecture,
  allocate: Allocate,
  graph: number,
): Products {
  const { propagate } = networkKernels();
  const [width, pairs] = [widthOf(regionCount), poolCount(regionCount)];
  const scratch = allocate(4 * channels * (1.5 * width + 16));
  const ones = allocate(4 * width);
  floats(ones, width).fill(1);
  return {
    forward: (z, w, x) => propagate(z, w, x, graph, ones, scratch, channels, width, pairs),
    backward: (dW, dZ, x) => propagate(dW, dZ, ones, graph, x, scratch, channels, width, pairs),
  };
}

export function createPropagation(
  architecture: Architecture,
  allocate: Allocate,
  precision: Precision,
): Propagation {
  const graph = allocate(packedBytes(architecture.regionCount, precision));
  return {
    ...(precision === "int16" ? integerProducts : floatProducts)(architecture, allocate, graph),
    load: (packed) => view(Uint8Array, graph, packed.length).set(packed),
  };
}
