import { type Allocate, floats, view } from "../../kernels/runtime.ts";
import { type GraphFormat, type PackedGraphs, packedLength, poolCount, widthOf } from "../layout.ts";
import type { Architecture } from "./architecture.ts";
import { networkKernels } from "./kernels.ts";

/** Products of a channels × regions matrix with one packed graph at a time. */
export interface Propagation {
  /** Copies the graph into kernel memory, where it stays in the cache for the product that follows. */
  load(packed: PackedGraphs, unit: number): void;
  /** z += (w ⊙ x) · graph */
  forward(z: number, w: number, x: number): void;
  /** dW += (dZ · graph) ⊙ x */
  backward(dW: number, dZ: number, x: number): void;
}

function floatPropagation({ regionCount, channels }: Architecture, allocate: Allocate): Propagation {
  const { addScaledRows, product } = networkKernels();
  const width = widthOf(regionCount);
  const graph = allocate(4 * packedLength(regionCount, Float32Array));
  const scratch = allocate(4 * channels * width);
  const timesGraph = (out: number, left: number): void =>
    product(out, width, left, width, 1, graph, width, channels, width, width);
  return {
    load: (packed) => floats(graph, packed.length).set(packed),
    forward(z, w, x) {
      floats(scratch, channels * width).fill(0);
      addScaledRows(scratch, w, x, channels, width);
      timesGraph(z, scratch);
    },
    backward(dW, dZ, x) {
      floats(scratch, channels * width).fill(0);
      timesGraph(scratch, dZ);
      addScaledRows(dW, scratch, x, channels, width);
    },
  };
}

function integerPropagation({ regionCount, channels }: Architecture, allocate: Allocate): Propagation {
  const { propagate } = networkKernels();
  const [width, pairs] = [widthOf(regionCount), poolCount(regionCount)];
  const graph = allocate(2 * packedLength(regionCount, Int16Array));
  const scratch = allocate(4 * channels * (1.5 * width + 1));
  const ones = allocate(4 * width);
  floats(ones, width).fill(1);
  let graphUnit = 0;
  return {
    load(packed, unit) {
      view(Int16Array, graph, packed.length).set(packed);
      graphUnit = unit;
    },
    forward: (z, w, x) => propagate(z, w, x, graph, graphUnit, ones, scratch, channels, width, pairs),
    backward: (dW, dZ, x) => propagate(dW, dZ, ones, graph, graphUnit, x, scratch, channels, width, pairs),
  };
}

export function createPropagation(
  architecture: Architecture,
  allocate: Allocate,
  format: GraphFormat,
): Propagation {
  return (format === Int16Array ? integerPropagation : floatPropagation)(architecture, allocate);
}
