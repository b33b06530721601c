import type { Connectomes, Modality } from "@commissure/science/joint-gcn/graph";
import { predictWithModel, type TrainedModel, trainModel } from "@commissure/science/joint-gcn/model";
import { VARIANTS, type Variant } from "@commissure/science/joint-gcn/network/architecture";
import type { Peer } from "@commissure/science/joint-gcn/peers/trainer";
import { predictByUbnfs } from "@commissure/science/joint-gcn/peers/ubnfs";
import type { UnifiedNetwork } from "@commissure/science/joint-gcn/peers/unified-network";
import type { Recipe } from "@commissure/science/joint-gcn/recipe";
import type { Scans } from "@commissure/science/joint-gcn/scans";
import {
  covariateFeatures,
  gramMatrix,
  kernelSplit,
  standardised,
} from "@commissure/science/prediction/linear-kernel";
import { type EpochListener, type Problem, pick } from "@commissure/science/prediction/problem";
import { predictByRidge } from "@commissure/science/prediction/ridge";
import { predictBySvm } from "@commissure/science/prediction/svm";
import type { Random } from "@commissure/science/random/random";
import { mean } from "@commissure/science/statistics/descriptive";
import type { ModelName } from "./models.ts";
import type { Parameters } from "./parameters.ts";
import type { Backend } from "./tensorflow.ts";

/** What one model gets for one fit. */
export interface FitInputs {
  problem: Problem;
  connectomes: Connectomes;
  scans(): Scans;
  unified: UnifiedNetwork[];
  recipe: Recipe;
  settings: Pick<Parameters, "epochs" | "tensorflow">;
  random: Random;
  onEpoch: EpochListener;
}

export interface Fitted {
  predicted: Float64Array;
  model?: TrainedModel;
  backend?: Backend;
}

type Fitter = (inputs: FitInputs) => Fitted | Promise<Fitted>;

function network(variant: Variant, personal = false): Fitter {
  return ({ problem, scans, recipe, random, onEpoch }) => {
    const training = { variant, recipe, personal: personal && recipe.name === "default" };
    const model = trainModel(training, scans(), problem, random, onEpoch);
    return { model, predicted: predictWithModel(model, scans(), problem.covariates, problem.test) };
  };
}

function svm(modality: Modality): Fitter {
  return ({ problem, connectomes }) => {
    const gram = gramMatrix(
      [standardised(connectomes[modality], problem), covariateFeatures(problem, 1)],
      problem,
    );
    return {
      predicted: predictBySvm(gram, problem.kind, pick(problem.target, problem.train), kernelSplit(problem)),
    };
  };
}

/** TensorFlow.js is large and few runs use it, so it is imported only here. */
function peer(create: (inputs: FitInputs) => Promise<Peer>): Fitter {
  return async (inputs) => {
    const backend = await (await import("./tensorflow.ts")).useBackend(inputs.settings.tensorflow);
    const { trainPeer } = await import("@commissure/science/joint-gcn/peers/trainer");
    return { backend, predicted: trainPeer(await create(inputs), inputs.problem, inputs.onEpoch) };
  };
}

function mlp(...modalities: Modality[]): Fitter {
  return peer(async ({ recipe, scans, problem, random }) => {
    const { createMlp } = await import("@commissure/science/joint-gcn/peers/mlp");
    return createMlp(modalities, recipe, scans(), problem, random);
  });
}

export const FITTERS: Record<ModelName, Fitter> = {
  "joint-gcn": network(VARIANTS["joint-gcn"], true),
  mean: ({ problem: { target, train, test } }) => ({
    predicted: new Float64Array(test.length).fill(mean(pick(target, train))),
  }),
  covariates: ({ problem, random }) => ({ predicted: predictByRidge([], problem, random) }),
  ridge: ({ problem, connectomes: { fc, sc }, random }) => ({
    predicted: predictByRidge([standardised(fc, problem), standardised(sc, problem)], problem, random),
  }),
  "shared-coupling": network(VARIANTS["joint-gcn"]),
  "all-pairs": network(VARIANTS["all-pairs"]),
  "gcn-fc": network(VARIANTS["gcn-fc"]),
  "gcn-sc": network(VARIANTS["gcn-sc"]),
  "mv-gcn": network(VARIANTS["mv-gcn"]),
  "svm-fc": svm("fc"),
  "svm-sc": svm("sc"),
  "mlp-fc": mlp("fc"),
  "mlp-sc": mlp("sc"),
  "multimodal-mlp": mlp("fc", "sc"),
  "matrix-ae": peer(async ({ connectomes, problem, random, settings }) => {
    const { createMatrixAutoencoder } = await import(
      "@commissure/science/joint-gcn/peers/matrix-autoencoder"
    );
    return createMatrixAutoencoder(connectomes, problem, random, settings.epochs);
  }),
  "scp-gcn": peer(async ({ connectomes, problem, random, settings }) => {
    const { createScpGcn } = await import("@commissure/science/joint-gcn/peers/scp-gcn");
    return createScpGcn(connectomes, problem, random, settings.epochs);
  }),
  ubnfs: ({ unified, problem, random }) => ({ predicted: predictByUbnfs(unified, problem, random) }),
};
