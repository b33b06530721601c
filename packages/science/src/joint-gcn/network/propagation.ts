import { type Allocate, floats } from "../../kernels/runtime.ts";
import { widthOf } from "../layout.ts";
import type { Architecture } from "./architecture.ts";
import { networkKernels } from "./kernels.ts";

/** out += left · graph, for channels × regions matrices. */
type GraphProduct = (out: number, left: number) => void;

export interface Propagation {
  /** z += (w ⊙ x) · graph */
  forward(z: number, w: number, x: number): void;
  /** dW += (dZ · graphᵀ) ⊙ x */
  backward(dW: number, dZ: number, x: number): void;
}

export function createPropagation(
  { regionCount, channels }: Architecture,
  allocate: Allocate,
  timesGraph: GraphProduct,
  timesTranspose = timesGraph,
): Propagation {
  const { addScaledRows, scaleRows } = networkKernels();
  const width = widthOf(regionCount);
  const scratch = allocate(4 * channels * width);
  return {
    forward(z, w, x): void {
      scaleRows(scratch, w, x, channels, width);
      timesGraph(z, scratch);
    },
    backward(dW, dZ, x): void {
      floats(scratch, channels * width).fill(0);
      timesTranspose(scratch, dZ);
      addScaledRows(dW, scratch, x, channels, width);
    },
  };
}
