import type { ProductKernel } from "../../kernels/product.ts";
import { kernels } from "../../kernels/runtime.ts";

type KernelName =
  | "addScaledRows"
  | "columnMoments"
  | "couple"
  | "coupleBackward"
  | "fillDraws"
  | "graphProduct"
  | "normalise"
  | "normaliseBackward"
  | "personalCoupling"
  | "personalCouplingBackward"
  | "pool"
  | "poolBackward"
  | "scaleRows"
  | "sparseProduct"
  | "stepAdamW"
  | "stepSgd"
  | "transpose";

/** Every argument is an address or a number; assembly/joint-gcn documents them. */
type NetworkKernels = ProductKernel & Record<KernelName, (...values: number[]) => void>;

export function networkKernels(): NetworkKernels {
  return kernels<NetworkKernels>();
}
