import type { RecipeName } from "@commissure/science/joint-gcn/recipe";
import type { TestResult } from "@commissure/science/prediction/comparison";
import type { AgeBand, Curve } from "@commissure/science/prediction/diagnostics";
import type { Metric, Score } from "@commissure/science/prediction/scores";
import type { AbsentPairs } from "./connectomes.ts";
import type { Pipeline } from "./fit-task.ts";
import type { ModelName } from "./models.ts";
import type { Parameters } from "./parameters.ts";
import type { Target } from "./target.ts";
import type { Backend } from "./tensorflow.ts";

/** What a run stores for the API and for later runs. None of it is about one person. NaN is unknown. */

export const REPORT_ARTIFACT = "report";
export const MODEL_ARTIFACT = "model";
/** The map that a replication compares: |β|, or c in the published recipe. */
export const MAP_ARTIFACT = "coupling-map";
export const PREDICTIONS_TABLE = "predictions";
export const PERSONAL_TABLE = "personal-coupling";

export interface Comparison extends TestResult {
  test: "corrected-resampled" | "jackknife" | "mcnemar";
  metric: Metric;
}

export interface ModelReport {
  name: ModelName;
  title: string;
  baseline: boolean;
  /** The first decides which model is the better. */
  scores: Score[];
  /** Joint-GCN against this model, by the deciding metric first. */
  comparisons: Comparison[];
  /** Whether Joint-GCN is better than this model at p ≤ 0.05; null for itself. */
  beaten: boolean | null;
  cubicFit: Curve | null;
  roc: Curve | null;
  ageBands: AgeBand[];
  lossCurves: (Curve & { repeat: number; fold: string })[];
}

export type MapName = "weight" | "beta";

export interface Relation {
  map: MapName;
  reference: "descriptive" | "gradient" | "earlier-run";
  correlation: number;
  /** Two-sided, against maps that are as smooth. */
  p: number;
}

/** Each array has one value per region. */
export interface CouplingReport
  extends Record<
    | MapName
    | "weightSd"
    | "sd"
    | "statistic"
    | "p"
    | "bilateralWeight"
    | "bilateralBeta"
    | "descriptive"
    | "gradient",
    Float64Array
  > {
  /** The map that `sd` and the null belong to. */
  tested: MapName;
  significant: Uint8Array;
  partner: Int32Array;
  nullMaxima: Float64Array;
  threshold: number;
  gradientOriented: boolean;
  /** Rank correlations of the tested map between fits. */
  agreement: { folds: number; halves: number; shuffledHalves: number };
  relations: Relation[];
}

export interface Report {
  atlasId: string;
  target: Target;
  recipe: RecipeName;
  validation: Parameters["validation"];
  foldCount: number;
  repeats: number;
  covariates: string[];
  backends: Backend[];
  models: ModelReport[];
  coupling: CouplingReport;
}

export interface StoredModel extends Pipeline {
  atlasId: string;
  target: Target;
  absent: AbsentPairs;
  weightKind: string;
  /** The training visits' mean edge weight in each modality: its mean and deviation between visits. */
  levels: { mean: number; sd: number }[];
}
