import { withArena } from "../kernels/runtime.ts";
import { covariateCount, type EpochListener, type Problem, pick, sigmoid } from "../prediction/problem.ts";
import { applyScaling, fitScaling, type Scaling } from "../prediction/scaling.ts";
import type { Random } from "../random/random.ts";
import { batchLoss } from "./loss.ts";
import { type Architecture, BATCH_SIZE, PUBLISHED_SIZES, type Variant } from "./network/architecture.ts";
import { createNetwork, type Network, randomNoise } from "./network/network.ts";
import { createOptimiser } from "./network/optimiser.ts";
import type { Weights } from "./network/tensors.ts";
import {
  fitTargetScale,
  inRuns,
  type Recipe,
  requireFiniteLoss,
  shuffledBatches,
  type TargetScale,
  toOutputs,
  toPredictions,
} from "./recipe.ts";
import type { Scans } from "./scans.ts";

/** All that is needed to predict for new scans. It holds no scan's own values. */
export interface TrainedModel {
  architecture: Architecture;
  weights: Weights;
  /** Standardises descriptive coupling. Its factors are zero where everyone shares one c. */
  rho: Scaling;
  target: TargetScale;
}

export interface Training {
  variant: Variant;
  recipe: Recipe;
  /** Whether each scan's descriptive coupling moves its learned coupling. */
  personal: boolean;
}

export function trainModel(
  { variant, recipe, personal }: Training,
  scans: Scans,
  problem: Problem,
  random: Random,
  onEpoch?: EpochListener,
): TrainedModel {
  const { regionCount } = scans;
  const architecture = {
    ...variant,
    ...PUBLISHED_SIZES,
    regionCount,
    covariateCount: covariateCount(problem),
    quickStatistics: recipe.name === "default",
  };
  const rho = fitScaling(scans.descriptive, regionCount, problem.train);
  if (!personal) rho.factor.fill(0);
  const target = fitTargetScale(recipe.name, problem);
  const wanted = toOutputs(target, problem.target);
  return withArena((allocate) => {
    const inputs = { scans, rho: applyScaling(scans.descriptive, rho), covariates: problem.covariates };
    const network = createNetwork(architecture, inputs, allocate);
    initialise(network, recipe, random);
    const step = createOptimiser(network.tensors, recipe);
    const noise = randomNoise(random);
    for (let epoch = 0; epoch < recipe.epochs; epoch++) {
      const batches = shuffledBatches(recipe.name, problem.train, random);
      let [total, seen] = [0, 0];
      for (const [index, batch] of batches.entries()) {
        const { loss, gradient } = batchLoss(
          problem.kind,
          network.forward(batch, noise),
          pick(wanted, batch),
        );
        requireFiniteLoss(loss);
        network.backward(batch, gradient);
        step(recipe.rateAt((epoch + index / batches.length) / recipe.epochs));
        total += loss * batch.length;
        seen += batch.length;
      }
      onEpoch?.(epoch + 1, total / seen, (epoch + 1) / recipe.epochs);
    }
    return { architecture, weights: network.tensors.read(), rho, target };
  });
}

function initialise({ tensors }: Network, recipe: Recipe, random: Random): void {
  tensors.initialise(random);
  const theta = tensors.all.find(({ name }) => name === "theta");
  if (theta && recipe.name === "published") {
    // The sum of two draws from −1 to 1. The default starts at zero, so that the map holds only what was learned.
    tensors.load({
      theta: new Float32Array(theta.count).map(() => 2 * (random.uniform() - random.uniform())),
    });
  }
}

export function predictWithModel(
  model: TrainedModel,
  scans: Scans,
  covariates: Float32Array,
  rows: Int32Array,
): Float64Array {
  return withArena((allocate) => {
    const inputs = { scans, rho: applyScaling(scans.descriptive, model.rho), covariates };
    const network = createNetwork(model.architecture, inputs, allocate);
    network.tensors.load(model.weights);
    return toPredictions(
      model.target,
      inRuns(rows, BATCH_SIZE).flatMap((batch) => [...network.forward(batch)]),
    );
  });
}

export interface CouplingMap {
  /** sigmoid(θ): the coupling of a scan with average descriptive coupling. */
  weight: Float64Array;
  /** |β|. Its sign means nothing, since the next layer can flip it: two seeds agree on it only by chance. */
  beta: Float64Array;
}

export function couplingMapOf({ weights }: TrainedModel): CouplingMap {
  return {
    weight: Float64Array.from(weights.theta, sigmoid),
    beta: Float64Array.from(weights.beta, Math.abs),
  };
}

/** sigmoid(θ + |β|·ρ) for each row and region. With |β|, higher means tighter coupling in every fold alike. */
export function personalCouplingOf(
  { weights, rho }: TrainedModel,
  scans: Scans,
  rows: Int32Array,
): Float32Array {
  const { regionCount } = scans;
  const standard = applyScaling(scans.descriptive, rho);
  return new Float32Array(rows.length * regionCount).map((_, at) => {
    const region = at % regionCount;
    const own = standard[rows[(at - region) / regionCount] * regionCount + region];
    return sigmoid(weights.theta[region] + Math.abs(weights.beta[region]) * own);
  });
}
