import { availableParallelism } from "node:os";
import { pairCount } from "@commissure/science/connectome/triangle";
import { scanBytes } from "@commissure/science/joint-gcn/scans";
import { firstIntegers } from "@commissure/science/prediction/problem";
import { LARGEST_STORED_KERNEL } from "@commissure/science/prediction/ridge";
import { shuffleGroups } from "@commissure/science/prediction/shuffle";
import { groupedFolds } from "@commissure/science/prediction/splits";
import { MOST_SVM_SCANS } from "@commissure/science/prediction/svm";
import { createRandom } from "@commissure/science/random/random";
import { sum } from "@commissure/science/statistics/descriptive";
import { numberLabels } from "@commissure/science/statistics/design";
import { RequestError } from "../../errors.ts";
import { contentHash } from "../../executors/input.ts";
import type { JobContext } from "../../jobs/context.ts";
import { counted } from "../../models/wording.ts";
import { type Dataset, type Fit, type FitResult, fitTask } from "./fit-task.ts";
import { MODEL_TITLES, type ModelName, modelsToRun } from "./models.ts";
import type { Parameters } from "./parameters.ts";
import { buildScans, buildUnified } from "./prepare.ts";
import type { Fold } from "./validation.ts";

export interface Trained {
  /** Each model's results, fold by fold. */
  byModel: Map<ModelName, FitResult[]>;
  /** Joint-GCN on all visits, and on all visits with each shuffled target. */
  whole: FitResult;
  nulls: FitResult[];
  /** Joint-GCN on two unrelated halves, with the true target and then with a shuffled one. */
  halves: FitResult[];
  shuffles: Int32Array[];
}

/** Rough times of one fit, as multiples of Joint-GCN's. They only pace the progress bar. */
const COSTS: Partial<Record<ModelName, number>> = {
  mean: 0.001,
  covariates: 0.01,
  "joint-gcn": 1,
  "shared-coupling": 1,
  "mv-gcn": 1.3,
  "all-pairs": 3,
  "gcn-fc": 0.5,
  "gcn-sc": 0.5,
  "matrix-ae": 15,
  "scp-gcn": 40,
};
const USUAL_COST = 0.1;
const GRAPHS_COST = 0.5;
const UNIFIED_COST = 60;

/** Refuses, before anything is loaded, a run that the machine or one of its models cannot take. */
export function requireCapacity(
  context: JobContext,
  count: number,
  regionCount: number,
  parameters: Parameters,
): void {
  const models = modelsToRun(parameters.models);
  const has = (...names: ModelName[]): boolean => names.some((name) => models.includes(name));
  const svm = has("svm-fc", "svm-sc", "ubnfs");
  if (svm && count > MOST_SVM_SCANS) {
    throw new RequestError(
      `The SVMs and UBNfs take at most ${counted(MOST_SVM_SCANS, "visit")}. Leave them out, or use a smaller cohort.`,
    );
  }
  if (has("ubnfs") && parameters.harmonise) {
    throw new RequestError(
      "UBNfs builds each visit's network once, so it cannot be harmonised within folds. Leave out ubnfs or harmonise.",
    );
  }
  const edges = 8 * count * pairCount(regionCount);
  const inputs = edges + count * scanBytes(regionCount);
  const kernel = 16 * (svm ? count : Math.min(count, LARGEST_STORED_KERNEL)) ** 2;
  const squares = has("scp-gcn", "matrix-ae") ? 8 * (count + 1000) * regionCount ** 2 : 0;
  const perThread = 2 ** 27 + Math.max(kernel, squares) + (parameters.harmonise ? inputs : 0);
  context.requireMemory(inputs + (has("ubnfs") ? 4 * edges : 0) + availableParallelism() * perThread);
}

/** Other people or another target get other random starts. A shared start alone would make two maps agree. */
function streamOf(seed: number, target: Float64Array): [number, number] {
  return [seed, Number.parseInt(contentHash(target).slice(0, 8), 16)];
}

/** Targets are shuffled within sites and categorical covariates, so the null keeps their tie to the target. */
function strataOf({ sites, covariates }: Dataset): Int32Array {
  const categories = covariates.filter(({ categorical }) => categorical);
  return numberLabels(
    sites.map((site, row) => JSON.stringify([site, ...categories.map(({ values }) => values[row])])),
  );
}

const READ_EDGES: ModelName[] = ["ridge", "svm-fc", "svm-sc", "matrix-ae", "scp-gcn"];
const READ_NEITHER: ModelName[] = ["mean", "covariates", "ubnfs"];

/** Leaves out what the model does not read, because inputs are hashed and may travel to other machines. */
function inputsFor(model: ModelName, data: Dataset): Dataset {
  const readsEdges = READ_EDGES.includes(model);
  const readsGraphs = !readsEdges && !READ_NEITHER.includes(model);
  const noEdges = { ...data.connectomes, fc: new Float32Array(), sc: new Float32Array() };
  return {
    ...data,
    connectomes: readsEdges || (readsGraphs && !data.scans) ? data.connectomes : noEdges,
    scans: readsGraphs ? data.scans : null,
    unified: model === "ubnfs" ? data.unified : [],
  };
}

/** Runs every fit of the run. `start` has no graphs yet. */
export async function trainAll(
  context: JobContext,
  start: Dataset,
  folds: Fold[],
  parameters: Parameters,
): Promise<Trained> {
  const stream = streamOf(parameters.seed, start.target);
  const everyone = { train: firstIntegers(start.target.length), test: new Int32Array() };
  const kinship = { ...start, sites: strataOf(start) };
  const shuffles = Array.from({ length: parameters.nulls }, (_, index) =>
    shuffleGroups(kinship, createRandom(...stream, -1, index)),
  );
  const halves = groupedFolds(start.groups, 2, createRandom(...stream, -2)).map(({ train }) => ({
    ...everyone,
    train,
  }));
  const mapFits = [
    { ...everyone, store: true, series: "Joint-GCN on all visits" },
    ...shuffles.map((donors) => ({ ...everyone, donors })),
    ...(shuffles.length > 0 ? [...halves, ...halves.map((half) => ({ ...half, donors: shuffles[0] }))] : []),
  ].map((fit, index): Fit => ({ ...fit, model: "joint-gcn", stream: [...stream, -3, index] }));

  const models = modelsToRun(parameters.models);
  const plans = models.map((model) => {
    const fits = folds.map(({ train, test, repeat, name }, index): Fit => {
      const series = `${MODEL_TITLES[model]}, repeat ${repeat}, fold ${name}`;
      return { model, train, test, series, stream: [...stream, index] };
    });
    // The longest fit goes first, so that no thread is left with it at the end.
    return model === "joint-gcn" ? [mapFits[0], ...fits, ...mapFits.slice(1)] : fits;
  });
  const costs = plans.map((fits) => fits.length * (COSTS[fits[0].model] ?? USUAL_COST));
  const total = sum(costs) + GRAPHS_COST + (models.includes("ubnfs") ? UNIFIED_COST : 0);

  const data = {
    ...start,
    scans: parameters.harmonise ? null : await buildScans(context, start.connectomes, GRAPHS_COST / total),
    unified: models.includes("ubnfs")
      ? await buildUnified(context, start.connectomes, UNIFIED_COST / total)
      : [],
  };
  const byModel = new Map<ModelName, FitResult[]>();
  for (const [index, model] of models.entries()) {
    const stage = { label: `Training: ${MODEL_TITLES[model]}`, share: costs[index] / total };
    byModel.set(model, await context.map(fitTask, inputsFor(model, data), plans[index], stage));
  }
  const [whole, ...rest] = byModel.get("joint-gcn") as FitResult[];
  byModel.set("joint-gcn", rest.splice(0, folds.length));
  return { byModel, whole, nulls: rest.splice(0, shuffles.length), halves: rest, shuffles };
}
