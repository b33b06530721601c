import { addScaled, dot, residualise } from "../linalg/orthonormal.ts";
import type { Random } from "../random/random.ts";
import { mean, sum } from "../statistics/descriptive.ts";
import {
  covariateFeatures,
  type Features,
  type KernelProduct,
  kernelSplit,
  storedKernel,
  streamedKernel,
  varyingCount,
} from "./linear-kernel.ts";
import { type Problem, pick } from "./problem.ts";
import { groupedFolds, type Split } from "./splits.ts";

/** With the final fit, these fill one tile of the matrix product. */
const INNER_FOLDS = 15;
/** As multiples of the number of features, from strong to weak, so that a tie keeps the stronger. */
const PENALTIES = Array.from({ length: 21 }, (_, step) => 10 ** (3 - step / 4));
/** Beyond this many training scans, passing over the features at each step costs less than their Gram matrix. */
export const LARGEST_STORED_KERNEL = 3000;
const MOST_STEPS = 300;
const TOLERANCE = 1e-4;

/**
 * Ridge regression with an intercept; two classes count as 0 and 1. The penalty is chosen by cross-validation
 * among the training groups, since leaving out single visits would reward recognising a person.
 */
export function predictByRidge(edges: Features[], problem: Problem, random: Random): Float64Array {
  const { train } = problem;
  const scale = Math.max(1, varyingCount(edges));
  const features = [...edges, covariateFeatures(problem, Math.sqrt(scale))];
  const isTall = train.length > Math.min(LARGEST_STORED_KERNEL, scale);
  const kernel = (isTall ? streamedKernel : storedKernel)(features, problem);
  const target = pick(problem.target, train);
  const inner = groupedFolds(
    train.map((row) => problem.groups[row]),
    INNER_FOLDS,
    random,
  ).filter((fold) => fold.test.length > 0 && fold.train.length > 0);
  const penalties = PENALTIES.map((penalty) => penalty * scale);
  const truths = inner.map((fold) => pick(target, fold.test));
  let chosen: Float64Array = new Float64Array();
  for (const { paths, converged } of ridgeSteps(
    kernel,
    target,
    [kernelSplit(problem), ...inner],
    penalties,
  )) {
    const [predictions, ...validations] = paths;
    const errors = penalties.map((_, choice) =>
      sum(validations.map((path, fold) => squaredError(path[choice], truths[fold]))),
    );
    const best = errors.indexOf(Math.min(...errors));
    chosen = predictions[best];
    // Weaker penalties take most of the steps. By now the next ones are close enough to have lost.
    if (best < converged) break;
  }
  return chosen;
}

function squaredError(predicted: Float64Array, truth: Float64Array): number {
  let total = 0;
  for (let k = 0; k < truth.length; k++) total += (predicted[k] - truth[k]) ** 2;
  return total;
}

export interface RidgeStep {
  /** Each split's test predictions under each penalty. */
  paths: Float64Array[][];
  /** How many of the first penalties have converged in every split. */
  converged: number;
}

/**
 * Ever better solutions until all have converged, with rows counted as the kernel counts them. One Lanczos
 * recurrence per split serves all penalties, and all splits share each product with the kernel.
 */
export function* ridgeSteps(
  kernel: KernelProduct,
  target: Float64Array,
  splits: Split[],
  penalties: number[],
): Generator<RidgeStep> {
  const solvers = splits.map((split) => new RidgeSolver(split, target, penalties));
  const paths = solvers.map((solver) => solver.paths.map(({ predictions }) => predictions));
  const vectors = new Float32Array(splits.length * target.length);
  for (let step = 0, converged = 0; step < MOST_STEPS && converged < penalties.length; step++) {
    for (const [lane, { vector }] of solvers.entries()) {
      const { train } = splits[lane];
      for (let k = 0; k < train.length; k++) vectors[lane * target.length + train[k]] = vector[k];
    }
    const images = kernel(vectors);
    for (const [lane, solver] of solvers.entries()) {
      if (solver.converged < penalties.length)
        solver.advance(images.subarray((lane * images.length) / splits.length));
    }
    converged = Math.min(...solvers.map((solver) => solver.converged));
    yield { paths, converged };
  }
}

/** Conjugate gradients for (K + λ) α = y in its Lanczos form. It tracks α's predictions and never α itself. */
class RidgeSolver {
  vector: Float64Array;
  converged: number;
  readonly paths: {
    penalty: number;
    pivot: number;
    weight: number;
    direction: Float64Array;
    predictions: Float64Array;
  }[];
  readonly #split: Split;
  readonly #startLength: number;
  readonly #basis: Float64Array[] = [];
  #offDiagonal = 0;

  constructor(split: Split, target: Float64Array, penalties: number[]) {
    const known = pick(target, split.train);
    const centre = mean(known);
    const centred = known.map((value) => value - centre);
    const length = Math.sqrt(dot(centred, centred));
    this.#split = split;
    this.#startLength = length;
    this.vector = centred.map((value) => value / (length || 1));
    this.converged = length === 0 ? penalties.length : 0;
    this.paths = penalties.map((penalty) => ({
      penalty,
      pivot: 1,
      weight: length,
      direction: new Float64Array(split.test.length),
      predictions: new Float64Array(split.test.length).fill(centre),
    }));
  }

  /** Takes the kernel's product with `vector`. Centring it on this split's training rows fits the intercept. */
  advance(image: Float32Array): void {
    const [next, tested] = [pick(image, this.#split.train), pick(image, this.#split.test)];
    const centre = mean(next);
    for (const part of [next, tested]) for (let k = 0; k < part.length; k++) part[k] -= centre;
    const diagonal = dot(next, this.vector);
    // In exact arithmetic the last two vectors would do. In float32, the strongest patterns would keep returning.
    this.#basis.unshift(this.vector);
    residualise(next, this.#basis);
    const offDiagonal = Math.sqrt(dot(next, next));
    for (const path of this.paths) {
      path.pivot = diagonal + path.penalty - this.#offDiagonal ** 2 / path.pivot;
      const { direction, pivot } = path;
      for (let k = 0; k < tested.length; k++)
        direction[k] = (tested[k] - this.#offDiagonal * direction[k]) / pivot;
      addScaled(path.predictions, path.weight, direction);
      path.weight *= -offDiagonal / path.pivot;
    }
    // A path's weight is now the length of its residual.
    const open = this.paths.findIndex(({ weight }) => Math.abs(weight) >= TOLERANCE * this.#startLength);
    this.converged = open < 0 ? this.paths.length : open;
    this.#offDiagonal = offDiagonal;
    this.vector = next.map((value) => value / (offDiagonal || 1));
  }
}
