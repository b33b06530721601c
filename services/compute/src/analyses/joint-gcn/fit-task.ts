import "../wide-simd.ts";
import type { Connectomes } from "@commissure/science/joint-gcn/graph";
import { fitHarmonisation, type Harmonisation, harmonise } from "@commissure/science/joint-gcn/harmonise";
import {
  type CouplingMap,
  couplingMapOf,
  personalCouplingOf,
  type TrainedModel,
} from "@commissure/science/joint-gcn/model";
import type { UnifiedNetwork } from "@commissure/science/joint-gcn/peers/unified-network";
import { recipeFor } from "@commissure/science/joint-gcn/recipe";
import { prepareScans, type Scans } from "@commissure/science/joint-gcn/scans";
import {
  type CodedColumn,
  type Covariate,
  encodeCovariates,
  fitCoding,
} from "@commissure/science/prediction/covariates";
import type { Curve } from "@commissure/science/prediction/diagnostics";
import { pick, type TargetKind } from "@commissure/science/prediction/problem";
import type { Split } from "@commissure/science/prediction/splits";
import { createRandom } from "@commissure/science/random/random";
import type { Task } from "../../jobs/task.ts";
import { FITTERS } from "./fitters.ts";
import { MODEL_NAMES, type ModelName } from "./models.ts";
import type { Parameters } from "./parameters.ts";
import type { Backend } from "./tensorflow.ts";

/** What all fits of a run share. */
export interface Dataset {
  connectomes: Connectomes;
  /** Null where ComBat changes the graphs from fold to fold. */
  scans: Scans | null;
  unified: UnifiedNetwork[];
  kind: TargetKind;
  target: Float64Array;
  groups: Int32Array;
  people: Int32Array;
  sites: string[];
  covariates: Covariate[];
  /** For the covariates-only baseline: those, with site and motion. */
  nuisance: Covariate[];
  settings: Pick<Parameters, "recipe" | "epochs" | "harmonise" | "tensorflow">;
}

export interface Fit extends Split {
  model: ModelName;
  /** The seed and stream of its random draws. */
  stream: [number, ...number[]];
  /** For a null fit, the row whose target each row takes. */
  donors?: Int32Array;
  /** The name under which its loss is drawn live. */
  series?: string;
  /** Whether the trained model is wanted back. */
  store?: boolean;
}

/** Everything fitted that a prediction for new visits needs. */
export interface Pipeline {
  network: TrainedModel;
  coding: CodedColumn[];
  harmonisation: Harmonisation | null;
}

export interface FitResult {
  predicted: Float64Array;
  loss: Curve;
  backend?: Backend;
  /** From Joint-GCN alone: its map, and each test scan's personal coupling. */
  coupling?: CouplingMap & { personal: Float32Array };
  pipeline?: Pipeline;
}

const MOST_CURVE_POINTS = 120;

export const fitTask: Task<Dataset, Fit, FitResult> = {
  name: "joint-gcn/fit",
  async run(data, { model: name, train, test, stream, donors, series, store }, report): Promise<FitResult> {
    const { kind, groups, sites, settings } = data;
    const usesEdges = name !== "mean" && name !== "covariates";
    const harmonisation =
      settings.harmonise && usesEdges ? fitHarmonisation(data.connectomes, sites, data.people, train) : null;
    const connectomes = harmonisation ? harmonise(harmonisation, data.connectomes, sites) : data.connectomes;
    let prepared = data.scans;
    const scans = (): Scans => (prepared ??= prepareScans(connectomes));

    const columns = name === "covariates" ? data.nuisance : data.covariates;
    const coding = fitCoding(columns, train);
    const target = donors ? pick(data.target, donors) : data.target;
    // Hiding the other targets makes a leak impossible, whatever a model does.
    const hidden = new Float64Array(target.length).fill(Number.NaN);
    for (const row of train) hidden[row] = target[row];
    const problem = {
      kind,
      target: hidden,
      groups,
      covariates: encodeCovariates(coding, columns, target.length),
      train,
      test,
    };

    const loss: Curve = { x: [], y: [] };
    const { predicted, model, backend } = await FITTERS[name]({
      problem,
      connectomes,
      scans,
      unified: data.unified,
      recipe: recipeFor(settings.recipe, kind, train.length, settings.epochs),
      settings,
      random: createRandom(...stream, MODEL_NAMES.indexOf(name)),
      onEpoch(epoch, value, fraction): void {
        if (fraction * MOST_CURVE_POINTS <= loss.x.length && fraction < 1) return;
        loss.x.push(epoch);
        loss.y.push(value);
        report(fraction, series ? { series, x: epoch, y: value } : undefined);
      },
    });
    if (name !== "joint-gcn" || !model) return { predicted, loss, backend };
    const coupling = { ...couplingMapOf(model), personal: personalCouplingOf(model, scans(), test) };
    return {
      predicted,
      loss,
      coupling,
      pipeline: store ? { network: model, coding, harmonisation } : undefined,
    };
  },
};
