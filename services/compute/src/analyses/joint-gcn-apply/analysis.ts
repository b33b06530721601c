import type { Visit } from "@commissure/graph-db/model";
import { visitsUsedBy } from "@commissure/graph-db/visits";
import { encodeCovariates } from "@commissure/science/prediction/covariates";
import { firstIntegers, pick } from "@commissure/science/prediction/problem";
import { METRICS, summariseScore } from "@commissure/science/prediction/scores";
import { concatenate } from "@commissure/science/statistics/descriptive";
import { z } from "zod";
import { poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import { type Frame, isRecorded } from "../../models/frame.ts";
import { counted, listed } from "../../models/wording.ts";
import { recordTable } from "../../results/record-table.ts";
import { flagColumn, visitTable } from "../../results/table.ts";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analysis.ts";
import { loadConnectomes, withBothModalities } from "../joint-gcn/connectomes.ts";
import { missing } from "../joint-gcn/parameters.ts";
import { inChunks } from "../joint-gcn/prepare.ts";
import { JOINT_GCN_CITATION, scoresText } from "../joint-gcn/prose.ts";
import { MODEL_ARTIFACT, PREDICTIONS_TABLE, type StoredModel } from "../joint-gcn/report.ts";
import { edgeLevels, readEarlier, shiftNotes } from "../joint-gcn/stored.ts";
import { outcomeColumns, personalTable, visitColumns } from "../joint-gcn/tables.ts";
import { covariateOf, siteKeys, targetValues } from "../joint-gcn/target.ts";
import { predictTask } from "./task.ts";

const schema = z.object({
  run: z.string().min(1).max(100).describe("The id of the joint-gcn run whose stored model is applied."),
  missing,
});

const SCANS_PER_CHUNK = 64;

/** Marks the visits of people, and of their relatives, whom the model was trained on. */
function seenInTraining(visits: Visit[], trained: Visit[]): Uint8Array {
  const keysOf = ({ participantKey, studyId, family }: Visit): string[] => [
    participantKey,
    ...(family === null ? [] : [`${studyId} ${family}`]),
  ];
  const known = new Set(trained.flatMap(keysOf));
  return Uint8Array.from(visits, (visit) => Number(keysOf(visit).some((key) => known.has(key))));
}

/** The model's covariates for these visits, and the names of those that some visits lack or have new values of. */
function codeCovariates(frame: Frame, { coding }: StoredModel): { coded: Float32Array; unknown: string[] } {
  const names = [...new Set(coding.map(({ name }) => name))];
  const covariates = names
    .filter((name) => isRecorded(frame.visits, frame.studies, name, 0) || name === "site")
    .map((name) => ({ ...covariateOf(frame, name), name }));
  const isKnown = (name: string, value: string | number | null): boolean =>
    coding.some(
      (column) =>
        column.name === name &&
        (column.level === null ? typeof value === "number" : column.level === String(value)),
    );
  const unknown = names.filter(
    (name) =>
      !covariates.find((covariate) => covariate.name === name)?.values.every((value) => isKnown(name, value)),
  );
  return { coded: encodeCovariates(coding, covariates, frame.visits.length), unknown };
}

async function run(context: AnalysisContext, parameters: z.output<typeof schema>): Promise<AnalysisResult> {
  const { atlas, ...pooled } = poolSamples(context.samples);
  const model = await readEarlier<StoredModel>(context.db, parameters.run, MODEL_ARTIFACT, atlas);
  const { target, harmonisation } = model;
  const paired = withBothModalities(pooled);
  context.requireMemory(4 * paired.visits.length * atlas.regions.length ** 2);
  const { frame, connectomes, weightKind, filled } = await loadConnectomes(
    context,
    paired,
    atlas,
    parameters.missing,
    model.absent,
  );
  if (weightKind !== model.weightKind) {
    throw new RequestError(
      `The model learned from SC weights of the kind ${model.weightKind}, and these are ${weightKind}. Train a model on this kind.`,
    );
  }
  const { visits } = frame;
  const sites = siteKeys(visits);
  const { coded, unknown } = codeCovariates(frame, model);
  const chunks = inChunks(connectomes, SCANS_PER_CHUNK).map((part, index) => {
    const [first, end] = [index * SCANS_PER_CHUNK, (index + 1) * SCANS_PER_CHUNK];
    return {
      connectomes: part,
      sites: sites.slice(first, end),
      covariates: coded.slice(first * model.coding.length, end * model.coding.length),
    };
  });
  const parts = await context.map(predictTask, model, chunks, { label: "Predicting", share: 1 });
  const predicted = concatenate(parts.map((part) => part.predicted));

  const seen = seenInTraining(visits, await visitsUsedBy(context.db, parameters.run));
  const observed = isRecorded(visits, frame.studies, target.name, 0)
    ? targetValues(frame, target)
    : predicted.map(() => Number.NaN);
  const rows = firstIntegers(visits.length).filter((row) => !seen[row] && !Number.isNaN(observed[row]));
  const fold = { repeat: 1, rows, observed: pick(observed, rows), predicted: pick(predicted, rows) };
  const scores = rows.length > 0 ? METRICS[target.kind].map((metric) => summariseScore(metric, [fold])) : [];
  const seenCount = seen.filter(Boolean).length;
  const personal = Float32Array.from(concatenate(parts.map((part) => part.personal)));
  return {
    headline: `Predicted ${target.name} for ${counted(visits.length, "visit")}. ${
      rows.length > 0
        ? `On the ${rows.length} of new people with a known ${target.name}: ${scoresText(scores)}.`
        : `None is of a new person with a known ${target.name}, so there is no score.`
    }`,
    notes: [
      seenCount > 0 &&
        `The model was trained on the people, or relatives of the people, behind ${counted(seenCount, "visit")}. Those predictions look better than they are, and are not scored.`,
      unknown.length > 0 &&
        `Where ${listed(unknown)} is missing or new to the model, it used the training average.`,
      harmonisation !== null &&
        sites.some((site) => !harmonisation.fc.sites.has(site)) &&
        "Visits from sites that are new to the model were not harmonised.",
      filled > 0 && `In ${counted(filled, "visit")}, missing regions or edges count as unconnected.`,
      ...shiftNotes(model.levels, edgeLevels(connectomes)),
    ].filter((note) => note !== false),
    methods: `We applied a trained Joint-GCN (Li et al., 2022), unchanged, to ${counted(visits.length, "visit")}.`,
    citations: [JOINT_GCN_CITATION],
    summary: { target: target.name, classes: target.classes, scoredVisits: rows.length },
    used: visits,
    excluded: frame.excluded,
    tables: [
      recordTable("scores", "The scores on new people whose target is known.", scores, [
        [
          "metric",
          "mae (in the target's unit), r, r2, auc, accuracy or balanced_accuracy.",
          (score) => score.metric,
        ],
        ["value", "The score.", (score) => score.mean],
      ]),
      visitTable(PREDICTIONS_TABLE, "The stored model's prediction for each visit.", visits, [
        ...visitColumns(visits, frame),
        ...outcomeColumns(target, observed, predicted),
        flagColumn("seen_in_training", "Whether the model was trained on this person or a relative.", seen),
      ]),
      personalTable(visits, frame, atlas.regions, personal),
    ],
    networks: [],
    artifacts: {},
  };
}

export const jointGcnApply: Analysis<typeof schema> = {
  name: "joint-gcn-apply",
  title: "Apply a Joint-GCN",
  description: "Predicts for new visits on the same atlas with the model that a joint-gcn run stored.",
  parameters: schema,
  tasks: [predictTask],
  run,
};
