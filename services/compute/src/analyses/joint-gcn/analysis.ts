import { meanTriangle } from "@commissure/science/joint-gcn/graph";
import { pick } from "@commissure/science/prediction/problem";
import { mean, spearman, sum } from "@commissure/science/statistics/descriptive";
import { poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import { loneSiteNotes, nestingOf, variableOf, withColumns } from "../../models/frame.ts";
import { counted } from "../../models/wording.ts";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analysis.ts";
import { type Loaded, loadConnectomes, withBothModalities } from "./connectomes.ts";
import { couplingTask, mapsOf } from "./coupling.ts";
import { evaluate } from "./evaluation.ts";
import { type Dataset, type FitResult, fitTask, type Pipeline } from "./fit-task.ts";
import { jointNetwork } from "./network.ts";
import { type Parameters, parameters as schema } from "./parameters.ts";
import { graphTask, unifiedTask } from "./prepare.ts";
import { citationsOf, couplingNotes, headlineOf, methodsOf } from "./prose.ts";
import { MAP_ARTIFACT, MODEL_ARTIFACT, REPORT_ARTIFACT, type Report, type StoredModel } from "./report.ts";
import { edgeLevels, readEarlier, shiftNotes } from "./stored.ts";
import { heldOutPersonalTable, predictionsTable, summaryTables } from "./tables.ts";
import {
  codeNotes,
  defineTarget,
  siteKeys,
  type Target,
  targetValues,
  trainingCovariates,
  withTarget,
} from "./target.ts";
import { requireCapacity, type Trained, trainAll } from "./training.ts";
import { planFolds } from "./validation.ts";

const FEWEST_REGIONS = 4;

function datasetOf({ frame, connectomes }: Loaded, target: Target, parameters: Parameters): Dataset {
  const { recipe, epochs, harmonise, tensorflow } = parameters;
  const { person, family } = nestingOf(frame.visits);
  const sites = siteKeys(frame.visits);
  if (harmonise && new Set(sites).size < 2)
    throw new RequestError(
      "Harmonising needs at least two sites. Import a site column, or leave out harmonise.",
    );
  const varying = (columns: string[]): Dataset["covariates"] =>
    trainingCovariates(frame, columns, target).filter(
      ({ values }) => new Set(values.filter((value) => value !== null)).size > 1,
    );
  return {
    connectomes,
    scans: null,
    unified: [],
    kind: target.kind,
    target: targetValues(frame, target),
    groups: family,
    people: person,
    sites,
    covariates: varying(parameters.covariates),
    nuisance: varying([...parameters.covariates, "site", "motion"]),
    settings: { recipe, epochs, harmonise, tensorflow },
  };
}

function dataNotes(
  { frame, filled, absent }: Loaded,
  data: Dataset,
  { shuffles }: Trained,
  parameters: Parameters,
): string[] {
  const kept = mean(shuffles.map((donors) => spearman(data.target, pick(data.target, donors))));
  const absentCount = absent.fc.length + absent.sc.length;
  return [
    ...loneSiteNotes(frame, parameters.harmonise ? variableOf(frame, "site") : null),
    filled > 0 && `In ${counted(filled, "visit")}, missing regions or edges count as unconnected.`,
    absentCount > 0 &&
      `No visit has a value for ${counted(absentCount, "edge")}, which count as unconnected.`,
    ...data.covariates.map(
      ({ name, values }) =>
        values.includes(null) && `Visits without ${name} were given the training average.`,
    ),
    kept > 0.5 &&
      "Sites, covariates or family structure largely fix the target, so shuffling within them changes little and the null is hard to pass.",
    parameters.harmonise &&
      parameters.validation !== "folds" &&
      "ComBat has no estimate for a site that training did not see, so such test visits were not harmonised.",
  ].filter((note) => note !== false);
}

async function run(context: AnalysisContext, parameters: Parameters): Promise<AnalysisResult> {
  const { atlas, ...pooled } = poolSamples(context.samples);
  const { regions } = atlas;
  if (regions.length < FEWEST_REGIONS)
    throw new RequestError(`Joint-GCN needs an atlas of at least ${FEWEST_REGIONS} regions.`);
  const earlier = parameters.run
    ? await readEarlier<Report>(context.db, parameters.run, REPORT_ARTIFACT, atlas)
    : null;
  const labelled = withColumns(withBothModalities(pooled), [parameters.target]);
  const target = defineTarget(labelled, parameters.target, parameters.classes);
  requireCapacity(context, labelled.visits.length, regions.length, parameters);
  const loaded = await loadConnectomes(context, withTarget(labelled, target), atlas, parameters.missing);
  const { frame, connectomes } = loaded;
  const data = datasetOf(loaded, target, parameters);
  const folds = planFolds({ ...data, frame }, context.samples, parameters);

  const trained = await trainAll(context, data, folds, parameters);
  const means = { fc: meanTriangle(connectomes, "fc"), sc: meanTriangle(connectomes, "sc") };
  const pipeline = trained.whole.pipeline as Pipeline;
  const mapInputs = {
    ...mapsOf(trained),
    atlas,
    tested: parameters.recipe === "default" ? ("beta" as const) : ("weight" as const),
    meanFc: means.fc,
    // The scaling's centre is the mean over all visits, and zero for a region where it is never defined.
    descriptive: Float64Array.from(pipeline.network.rho.centre, (value) => value || Number.NaN),
    earlier: earlier?.coupling ?? null,
    seed: parameters.seed,
  };
  const [coupling] = await context.map(couplingTask, null, [mapInputs], {
    label: "Relating the coupling map",
    share: 0,
  });
  const report: Report = {
    atlasId: atlas.id,
    target,
    recipe: parameters.recipe,
    validation: parameters.validation,
    foldCount: folds.length / parameters.repeats,
    repeats: parameters.repeats,
    covariates: data.covariates.map(({ name }) => name),
    backends: [...new Set([...trained.byModel.values()].flat().flatMap(({ backend }) => backend ?? []))],
    models: evaluate(
      trained.byModel,
      folds,
      data,
      Float64Array.from(frame.visits, ({ age }) => age ?? Number.NaN),
    ),
    coupling,
  };
  const model: StoredModel = {
    ...pipeline,
    atlasId: atlas.id,
    target,
    absent: loaded.absent,
    weightKind: loaded.weightKind,
    levels: edgeLevels(connectomes),
  };
  const personal =
    parameters.recipe === "default"
      ? [heldOutPersonalTable(frame, regions, folds, trained.byModel.get("joint-gcn") as FitResult[])]
      : [];
  return {
    headline: headlineOf(report, data.nuisance.length > 0),
    notes: [
      ...couplingNotes(coupling),
      ...codeNotes(frame, target, parameters.covariates),
      ...dataNotes(loaded, data, trained, parameters),
      ...(parameters.validation === "transfer"
        ? shiftNotes(edgeLevels(connectomes, folds[0].train), edgeLevels(connectomes, folds[0].test))
        : []),
    ],
    methods: methodsOf(report, parameters, frame.visits.length, folds),
    citations: citationsOf(report, parameters),
    summary: {
      target: target.name,
      classes: target.classes,
      regions: regions.length,
      folds: report.foldCount,
      beatsBaselines: report.models.every(({ baseline, beaten }) => !baseline || beaten),
      significantRegions: sum(coupling.significant),
      tensorflowBackends: report.backends,
    },
    used: frame.visits,
    excluded: frame.excluded,
    tables: [
      ...summaryTables(report, regions),
      predictionsTable(frame, target, data.target, folds, trained.byModel),
      ...personal,
    ],
    networks: [jointNetwork(atlas, means, report)],
    artifacts: {
      [REPORT_ARTIFACT]: report,
      [MODEL_ARTIFACT]: model,
      [MAP_ARTIFACT]: coupling[coupling.tested],
    },
  };
}

export const jointGcn: Analysis<typeof schema> = {
  name: "joint-gcn",
  title: "Joint-GCN",
  description:
    "Predicts age or another column from paired SC and FC, beside simple baselines, and maps where their coupling matters.",
  parameters: schema,
  tasks: [graphTask, unifiedTask, fitTask, couplingTask],
  run,
};
