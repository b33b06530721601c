import { randomUUID } from "node:crypto";
import { type ArtifactDraft, stageArtifacts } from "@commissure/graph-db/artifacts";
import { stageNetworks } from "@commissure/graph-db/networks/write";
import { publishRun } from "@commissure/graph-db/runs";
import type { AnalysisResult, Exclusion, Sample } from "../analyses/analysis.ts";
import { ANALYSES, findAnalysis } from "../analyses/registry.ts";
import { withScreening } from "../cohorts/screening.ts";
import { loadSamples } from "../data/samples.ts";
import type { JobContext, JobKind, JobOutcome } from "../jobs/context.ts";
import { tableArtifact } from "../results/stored-table.ts";
import { type Table, visitTable } from "../results/table.ts";
import { VERSION } from "../version.ts";
import { clockDatabase } from "./database-clock.ts";
import { type RunInput, type RunOutput, SIMULATED_NOTE } from "./run.ts";

function excludedTable(excluded: Exclusion[], samples: Sample[]): Table {
  const names = new Map(samples.flatMap(({ studies }) => studies.map(({ id, name }) => [id, name])));
  const visits = excluded.map(({ visit }) => visit);
  return visitTable("excluded", "The visits that the analysis left out.", visits, [
    {
      name: "study",
      description: "The study's name.",
      values: visits.map(({ studyId }) => names.get(studyId) ?? null),
    },
    {
      name: "reason",
      description: "Why the visit was left out.",
      values: excluded.map(({ reason }) => reason),
    },
  ]);
}

function artifactsOf(result: AnalysisResult, samples: Sample[]): ArtifactDraft[] {
  return [
    ...[...result.tables, excludedTable(result.excluded, samples)].map(tableArtifact),
    ...Object.entries(result.artifacts).map(([name, value]) => ({
      kind: "value" as const,
      name,
      outline: null,
      value,
    })),
  ];
}

async function execute(context: JobContext): Promise<JobOutcome> {
  const { job, db } = context;
  const input = job.input as RunInput;
  const analysis = findAnalysis(input.analysis);
  context.announce("Loading data");
  const samples = await loadSamples(db, input.cohortIds, { everyVisit: analysis.seesEveryVisit });

  const clock = clockDatabase(db);
  const startedAt = performance.now();
  const found = await analysis.run(
    { ...context, db: clock.db, samples },
    analysis.parameters.parse(input.parameters),
  );
  const computeSeconds = (performance.now() - startedAt) / 1000 - clock.seconds();
  const result = withScreening(found, samples);

  context.signal.throwIfAborted();
  context.announce("Writing results");
  const networks = result.networks.map((network) => ({
    ...network,
    id: randomUUID(),
    studyIds: job.studyIds,
  }));
  const artifacts = artifactsOf(result, samples);
  await stageArtifacts(db, job.id, artifacts);
  await stageNetworks(db, job.id, networks);

  const { headline, notes, methods, citations, summary, used, excluded } = result;
  const simulated = samples.some(({ studies }) => studies.some((study) => study.simulated));
  const usedIds = [...new Set(used.map((visit) => visit.id))];
  const output: RunOutput = {
    headline,
    notes: simulated ? [SIMULATED_NOTE, ...notes] : notes,
    methods,
    citations,
    summary,
    tables: artifacts.filter(({ kind }) => kind === "table").map(({ name }) => name),
    version: VERSION,
    visitsUsed: usedIds.length,
    participantsUsed: new Set(used.map((visit) => visit.participantKey)).size,
    visitsExcluded: excluded.length,
    computeSeconds,
  };
  const networkIds = networks.map((network) => network.id);
  return { output, publish: (transaction) => publishRun(transaction, job.id, networkIds, usedIds) };
}

export const runJob: JobKind = {
  name: "run",
  tasks: ANALYSES.flatMap((analysis) => analysis.tasks),
  concurrency: 3,
  execute,
};
