import { recipeFor } from "@commissure/science/joint-gcn/recipe";
import type { Metric } from "@commissure/science/prediction/scores";
import { sum } from "@commissure/science/statistics/descriptive";
import { COMBAT_CITATION } from "../../models/harmonise.ts";
import { counted, listed, pText, rounded } from "../../models/wording.ts";
import { MORAN_CITATION } from "../replicate/space.ts";
import { ALPHA, favoursJointGcn } from "./evaluation.ts";
import type { ModelName } from "./models.ts";
import type { Parameters } from "./parameters.ts";
import type { CouplingReport, ModelReport, Report } from "./report.ts";
import type { Fold } from "./validation.ts";

const METRIC_NAMES: Record<Metric, string> = {
  mae: "MAE",
  r: "r",
  r2: "R²",
  auc: "AUC",
  accuracy: "accuracy",
  balanced_accuracy: "balanced accuracy",
};

export function scoresText(scores: ModelReport["scores"]): string {
  return scores
    .slice(0, 2)
    .filter(({ mean }) => Number.isFinite(mean))
    .map(({ metric, mean }) => `${METRIC_NAMES[metric]} ${rounded(mean)}`)
    .join(", ");
}

/** The verdict on the baselines comes first. Without any covariate, that baseline is the mean once more. */
export function headlineOf({ models, target, coupling }: Report, hasCovariates: boolean): string {
  const names: Partial<Record<ModelName, string>> = {
    mean: target.classes ? "the majority guess" : "the training mean",
    covariates: "the covariates alone",
    ridge: "ridge regression",
  };
  const baselines = models.filter(
    ({ baseline, name }) => baseline && (hasCovariates || name !== "covariates"),
  );
  const describe = (some: ModelReport[]): string =>
    listed(
      some.map(
        ({ name, scores: [score], comparisons: [{ p }] }) =>
          `${names[name]} (${METRIC_NAMES[score.metric]} ${rounded(score.mean)}${Number.isNaN(p) ? "" : `, ${pText(p)}`})`,
      ),
    );
  const ahead = baselines.filter(({ comparisons }) => !favoursJointGcn(comparisons[0]));
  const clearlyAhead = ahead.filter(({ comparisons }) => comparisons[0].p <= ALPHA);
  const verdicts = [
    ["is worse than", clearlyAhead],
    ["does not beat", ahead.filter((model) => !clearlyAhead.includes(model))],
    [
      "is not clearly better than",
      baselines.filter(({ comparisons, beaten }) => favoursJointGcn(comparisons[0]) && !beaten),
    ],
    ["beats", baselines.filter(({ beaten }) => beaten)],
  ] as const;
  const verdict = verdicts
    .filter(([, some]) => some.length > 0)
    .map(([verb, some]) => `${verb} ${describe(some)}`)
    .join("; it ");
  return `Joint-GCN ${verdict}. It predicts ${target.name} with ${scoresText(models[0].scores)}, and ${mapVerdict(coupling)}.`;
}

function mapVerdict({ significant, threshold }: CouplingReport): string {
  if (Number.isNaN(threshold)) return "its coupling map is untested, which takes at least 19 nulls";
  const passed = sum(significant);
  if (passed === 0) return "no region of its coupling map stands out from maps learned with shuffled labels";
  return `its coupling map exceeds the shuffled-label null in ${counted(passed, "region")}`;
}

export function couplingNotes({ tested, agreement, gradientOriented, relations }: CouplingReport): string[] {
  const two = (value: number): string => value.toFixed(2);
  return [
    tested === "beta"
      ? "|β| marks regions whose SC-FC coupling helps to predict the target. It also responds to connection strength, and has no direction: for that, follow descriptive coupling over the target."
      : "With the published recipe, the coupling map stays close to its random start. Do not interpret it unless it passes the null.",
    Number.isFinite(agreement.halves) &&
      `Maps from two unrelated halves of the people correlate ${two(agreement.halves)}; with a shuffled target, ${two(agreement.shuffledHalves)}.`,
    ...relations
      .filter(({ reference }) => reference === "earlier-run")
      .map(
        ({ map, correlation, p }) =>
          `The ${map} map correlates ${two(correlation)} with the earlier run's${Number.isNaN(p) ? "" : ` (${pText(p)})`}. Shared anatomy or people can make maps agree, as does one seed on the same visits and target.`,
      ),
    !gradientOriented &&
      "The atlas names no transmodal and sensory networks, so the principal gradient's sign is arbitrary.",
    relations.some(({ p }) => Number.isNaN(p)) &&
      "The atlas has no coordinates, so correlations between maps have no spatial null and no p.",
  ].filter((note) => note !== false);
}

function hasSpatialNull({ relations }: CouplingReport): boolean {
  return relations.some(({ p }) => !Number.isNaN(p));
}

export function methodsOf(report: Report, parameters: Parameters, visits: number, [first]: Fold[]): string {
  const { target, covariates, foldCount, repeats, models } = report;
  const { epochs } = recipeFor(parameters.recipe, target.kind, first.train.length, parameters.epochs);
  const validation = {
    folds: `${foldCount}-fold cross-validation that kept each person and family in one fold`,
    sites: `leaving out each of ${foldCount} sites in turn`,
    transfer: `training on ${counted(first.train.length, "visit")} and testing on the ${first.test.length} of ${first.name}`,
  }[parameters.validation];
  const byTest =
    parameters.validation === "transfer"
      ? "jackknife t-tests over families"
      : "corrected resampled t-tests (Nadeau and Bengio, 2003), or jackknife t-tests over families where those gave the larger p";
  return [
    `We predicted ${target.name} from the structural and functional connectomes of ${counted(visits, "visit")} with Joint-GCN (Li et al., 2022)${covariates.length > 0 ? `, with ${listed(covariates)} joining the last layer` : ""}.`,
    parameters.recipe === "default"
      ? `Each visit's coupling at a region was sigmoid(θ + βρ), where ρ is its standardised SC-FC rank correlation there, and θ and β started at zero. We trained with AdamW, at a rate that fell linearly from 0.001, for ${counted(epochs, "epoch")} in the first fold, and kept the last weights.`
      : `We trained as published, with stochastic gradient descent for ${counted(epochs, "epoch")}, and kept the last weights.`,
    parameters.harmonise &&
      "Sites were harmonised with ComBat (Johnson et al., 2007), fitted within each training set, without the target and without shrinking the sites' means.",
    `Performance was estimated by ${validation}, in ${counted(repeats, "repeat")}.`,
    `The comparison models (${models
      .slice(1)
      .map(({ title }) => title)
      .join(
        "; ",
      )}) used the same splits, and were compared by ${byTest}${target.classes ? " and McNemar's exact test" : ""}.`,
    parameters.nulls > 0 &&
      `Each region's ${report.coupling.tested === "beta" ? "|β|" : "|c − 0.5|"} in a fit on all visits was compared with the largest value in each of ${counted(parameters.nulls, "fit")} with the target shuffled between people or families of the same site and categorical covariates.`,
    hasSpatialNull(report.coupling) &&
      "Correlations between regional maps were tested by Moran spectral randomisation (Wagner and Dray, 2015).",
  ]
    .filter((sentence) => sentence !== false)
    .join(" ");
}

export const JOINT_GCN_CITATION =
  "Li Y, Wei Q, Adeli E, Pohl KM, Zhao Q (2022). Joint graph convolution for analyzing brain structural and functional connectome. MICCAI 2022.";

export function citationsOf({ coupling }: Report, { validation, harmonise }: Parameters): string[] {
  return [
    JOINT_GCN_CITATION,
    validation !== "transfer" &&
      "Nadeau C, Bengio Y (2003). Inference for the generalization error. Machine Learning 52:239-281.",
    harmonise && COMBAT_CITATION,
    hasSpatialNull(coupling) && MORAN_CITATION,
  ].filter((citation) => citation !== false);
}
