import { addScaled, dot } from "../linalg/orthonormal.ts";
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
export const LARGEST_STORED_KERNEL = 5000;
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
  const kernel = (train.length > LARGEST_STORED_KERNEL ? streamedKernel : storedKernel)(features, problem);
  const target = pick(problem.target, train);
  const inner = groupedFolds(
    train.map((row) => problem.groups[row]),
    INNER_FOLDS,
    random,
  ).filter((fold) => fold.test.length > 0 && fold.train.length > 0);
  const penalties = PENALTIES.map((penalty) => penalty * scale);
  const [predictions, ...validations] = ridgePaths(
    kernel,
    target,
    [kernelSplit(problem), ...inner],
    penalties,
  );
  const errors = penalties.map((_, choice) =>
    sum(
      validations.map((path, fold) =>
        sum(path[choice].map((value, k) => (value - target[inner[fold].test[k]]) ** 2)),
      ),
    ),
  );
  return predictions[errors.indexOf(Math.min(...errors))];
}

/**
 * Each split's test predictions under each penalty, with rows counted as the kernel counts them. One Lanczos
 * recurrence per split serves all penalties, and all splits share each product with the kernel.
 */
export function ridgePaths(
  kernel: KernelProduct,
  target: Float64Array,
  splits: Split[],
  penalties: number[],
): Float64Array[][] {
  const solvers = splits.map((split) => new RidgeSolver(split, target, penalties));
  const vectors = new Float32Array(splits.length * target.length);
  for (let step = 0; step < MOST_STEPS && solvers.some((solver) => !solver.done); step++) {
    for (const [lane, { vector }] of solvers.entries()) {
      for (const [k, row] of splits[lane].train.entries()) vectors[lane * target.length + row] = vector[k];
    }
    const images = kernel(vectors);
    for (const [lane, solver] of solvers.entries()) {
      if (!solver.done) solver.advance(images.subarray((lane * images.length) / splits.length));
    }
  }
  return solvers.map((solver) => solver.paths.map(({ predictions }) => predictions));
}

/** Conjugate gradients for (K + λ) α = y in its Lanczos form. It tracks α's predictions and never α itself. */
class RidgeSolver {
  vector: Float64Array;
  done: boolean;
  readonly paths: {
    penalty: number;
    pivot: number;
    weight: number;
    direction: Float64Array;
    predictions: Float64Array;
  }[];
  readonly #split: Split;
  readonly #startLength: number;
  #previous: Float64Array;
  #offDiagonal = 0;

  constructor(split: Split, target: Float64Array, penalties: number[]) {
    const known = pick(target, split.train);
    const centre = mean(known);
    const centred = known.map((value) => value - centre);
    const length = Math.sqrt(dot(centred, centred));
    this.#split = split;
    this.#startLength = length;
    this.#previous = new Float64Array(known.length);
    this.vector = centred.map((value) => value / (length || 1));
    this.done = length === 0;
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
    const centre = mean(pick(image, this.#split.train));
    const [next, tested] = [this.#split.train, this.#split.test].map((rows) =>
      pick(image, rows).map((value) => value - centre),
    );
    addScaled(next, -this.#offDiagonal, this.#previous);
    const diagonal = dot(next, this.vector);
    addScaled(next, -diagonal, this.vector);
    const offDiagonal = Math.sqrt(dot(next, next));
    for (const path of this.paths) {
      path.pivot = diagonal + path.penalty - this.#offDiagonal ** 2 / path.pivot;
      path.direction = tested.map((value, k) => (value - this.#offDiagonal * path.direction[k]) / path.pivot);
      addScaled(path.predictions, path.weight, path.direction);
      path.weight *= -offDiagonal / path.pivot;
    }
    // A path's weight is now the length of its residual.
    this.done = this.paths.every(({ weight }) => Math.abs(weight) < TOLERANCE * this.#startLength);
    this.#previous = this.vector;
    this.#offDiagonal = offDiagonal;
    this.vector = next.map((value) => value / (offDiagonal || 1));
  }
}
