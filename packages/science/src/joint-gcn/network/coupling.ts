import { floats } from "../../kernels/runtime.ts";
import { sigmoid } from "../../prediction/problem.ts";
import { positionOf, scatterRegions, widthOf } from "../layout.ts";
import type { Architecture } from "./architecture.ts";
import { networkKernels } from "./kernels.ts";
import { createPropagation } from "./propagation.ts";
import type { Tensor, Tensors } from "./tensors.ts";

export interface Layer {
  weights: Tensor;
  bias: Tensor;
}

/** Sets Z to C diag(x) W + b, where x holds the other modality's features. */
export interface Coupling {
  /** Before a batch's forward pass, and after its backward pass. */
  startBatch?(): void;
  finishBatch?(): void;
  /** Before each scan, in either direction. */
  select?(rho: Float32Array): void;
  forward(z: number, layer: Layer, x: number): void;
  backward(dZ: number, layer: Layer, x: number): void;
}

/** A diagonal C. Its entries lie at `c`, and their gradient gathers at `dC`; left at zero, only b remains. */
function diagonalCoupling(
  { regionCount, channels }: Architecture,
  tensors: Tensors,
): Coupling & { c: number; dC: number } {
  const { couple, coupleBackward } = networkKernels();
  const width = widthOf(regionCount);
  const [c, dC] = [tensors.allocate(4 * width), tensors.allocate(4 * width)];
  return {
    c,
    dC,
    forward: (z, { weights, bias }, x) => couple(z, weights.values, bias.values, c, x, channels, width),
    backward: (dZ, { weights, bias }, x) =>
      coupleBackward(weights.gradient, bias.gradient, dC, dZ, weights.values, c, x, channels, width),
  };
}

/** c = sigmoid(θ + β ⊙ ρ) */
function regionalCoupling(architecture: Architecture, tensors: Tensors): Coupling {
  const { personalCoupling, personalCouplingBackward } = networkKernels();
  const width = widthOf(architecture.regionCount);
  const plan = { count: architecture.regionCount, length: width, place: positionOf, start: () => 0 };
  const [theta, beta] = [tensors.add("theta", plan), tensors.add("beta", plan)];
  const rho = tensors.allocate(4 * width);
  const { c, dC, forward, backward } = diagonalCoupling(architecture, tensors);
  return {
    select(values): void {
      scatterRegions(values, floats(rho, width));
      personalCoupling(c, theta.values, beta.values, rho, width);
    },
    forward,
    backward(dZ, layer, x): void {
      backward(dZ, layer, x);
      personalCouplingBackward(theta.gradient, beta.gradient, dC, c, rho, width);
    },
  };
}

/** C = sigmoid(Θ), with an entry for every pair of regions. */
function allPairsCoupling(architecture: Architecture, tensors: Tensors): Coupling {
  const { regionCount, channels } = architecture;
  const { product, scaleRows, transpose } = networkKernels();
  const width = widthOf(regionCount);
  const theta = tensors.add("theta", {
    count: regionCount ** 2,
    length: width ** 2,
    place: (entry) => positionOf(Math.floor(entry / regionCount)) * width + positionOf(entry % regionCount),
    start: () => 0,
  });
  const places = Int32Array.from({ length: theta.count }, (_, entry) => theta.place(entry));
  const biasOnly = diagonalCoupling(architecture, tensors);
  const [source, matrix, transposed] = [channels, width, width].map((rows) =>
    tensors.allocate(4 * rows * width),
  );
  const times =
    (square: number) =>
    (out: number, left: number): void =>
      product(out, width, left, width, 1, square, width, channels, width, width);
  // Regions run along the rows in kernel memory, so the forward product takes the transpose.
  const propagation = createPropagation(architecture, tensors.allocate, times(transposed), times(matrix));
  return {
    startBatch(): void {
      const [logits, c] = [floats(theta.values, theta.length), floats(matrix, theta.length)];
      for (const place of places) c[place] = sigmoid(logits[place]);
      transpose(transposed, width, matrix, width, width, width);
    },
    forward(z, layer, x): void {
      biasOnly.forward(z, layer, x);
      propagation.forward(z, layer.weights.values, x);
    },
    backward(dZ, layer, x): void {
      biasOnly.backward(dZ, layer, x);
      propagation.backward(layer.weights.gradient, dZ, x);
      scaleRows(source, layer.weights.values, x, channels, width);
      product(theta.gradient, width, dZ, 1, width, source, width, width, width, channels);
    },
    finishBatch(): void {
      // So far the gradient is that of C.
      const [gradient, c] = [floats(theta.gradient, theta.length), floats(matrix, theta.length)];
      for (const place of places) gradient[place] *= c[place] * (1 - c[place]);
    },
  };
}

export function createCoupling(architecture: Architecture, tensors: Tensors): Coupling {
  const kinds = { none: diagonalCoupling, regional: regionalCoupling, "all-pairs": allPairsCoupling };
  return kinds[architecture.coupling](architecture, tensors);
}
