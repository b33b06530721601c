import { hash } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { Findings } from "@commissure/formats/import/findings";
import { type Plan, planImport } from "@commissure/formats/import/plan";
import type { Reading } from "@commissure/formats/import/request";
import { parseSettings } from "@commissure/formats/import/settings";
import type { JobContext, JobKind, JobOutcome } from "../jobs/context.ts";
import { leaveOutWithdrawn } from "../withdrawal/marks.ts";
import { checkScans } from "./check-scans.ts";
import {
  type Changes,
  type Preview,
  type PreviewInput,
  type PreviewVisit,
  previewFolder,
  savePrepared,
} from "./prepared.ts";
import { readScans } from "./read-task.ts";
import { type Reconciled, reconcileStudy, reconcileVisits, type TableSource } from "./reconcile.ts";
import { asImportAtlas, asStoredAtlas, fingerprintOf, loadStored, type StoredStudy } from "./stored.ts";
import { readIndex, uploadedTree } from "./uploads.ts";

const MOST_PROBLEMS = 20;
/** A file is held with its unpacked and aligned copies, on each of a few threads. */
const MEMORY_PER_FILE_BYTE = 4;

function describeVisit({ visit, status, given }: Reconciled, { atlas }: Plan): PreviewVisit {
  const { participantId, name, age, sex, site, motion } = visit;
  const scans = given.map(({ kind, sourceFile, measure, frames, missingRegions, notes }) => ({
    kind,
    file: sourceFile,
    measure,
    frames,
    missingRegions: missingRegions.map((region) => atlas.regions[region].label),
    notes,
  }));
  return { participantId, name, age, sex, site, motion, status, scans };
}

function describe(
  study: string,
  stored: StoredStudy,
  plan: Plan | undefined,
  visits: Reconciled[],
  findings: Findings,
): Preview {
  const alike = Map.groupBy(
    visits.flatMap(({ given }) => given),
    ({ kind, measure, derived }) => [kind, measure, derived].join(),
  );
  const unshown = findings.problems.length - MOST_PROBLEMS;
  return {
    ready: !findings.blocked,
    study,
    studyExists: stored.study !== undefined,
    layout: plan?.layout ?? null,
    atlas: plan
      ? { name: plan.atlas.name, regionCount: plan.atlas.regions.length, origin: plan.atlas.origin }
      : null,
    participantCount: new Set(visits.map(({ visit }) => visit.participantId)).size,
    visitCount: visits.length,
    newVisitCount: visits.filter(({ status }) => status === "new").length,
    changedVisitCount: visits.filter(({ status }) => status === "changed").length,
    newScanCount: visits.reduce(
      (count, { scans }) => count + scans.filter(({ measurement }) => !measurement.derived).length,
      0,
    ),
    columns: plan?.columns ?? [],
    measures: Array.from(alike.values(), (scans) => ({
      kind: scans[0].kind,
      measure: scans[0].measure,
      derived: scans[0].derived,
      count: scans.length,
    })),
    unmatchedFiles: plan?.unmatchedFiles ?? [],
    unmatchedRows: plan?.unmatchedRows ?? [],
    notes: findings.notes,
    questions: findings.questions,
    problems: [
      ...findings.problems.slice(0, MOST_PROBLEMS),
      ...(unshown > 0 ? [`And ${unshown} more problems.`] : []),
    ],
    visits: plan ? visits.map((visit) => describeVisit(visit, plan)) : [],
  };
}

async function regionalSource({ columns }: Plan, { tree }: Reading): Promise<TableSource> {
  const file = columns.find(({ role }) => role === "region")?.table ?? "";
  return { file, sourceHash: (await tree.size(file)) ? hash("sha256", await tree.read(file)) : "" };
}

/** Reads and checks all of an upload against the study, and writes nothing to the database. */
export async function prepareImport(
  context: JobContext,
  { uploadId, study: name, request }: PreviewInput,
  stored: StoredStudy,
): Promise<{ preview: Preview; changes?: Changes }> {
  const index = await readIndex(context.home, uploadId);
  context.requireMemory(
    MEMORY_PER_FILE_BYTE * index.values().reduce((most, { size }) => Math.max(most, size), 0),
  );
  const folder = previewFolder(context.home, uploadId, context.job.id);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  const findings = new Findings();
  const reading: Reading = {
    ...request,
    tree: uploadedTree(index),
    settings: parseSettings(request.settings),
    findings,
  };

  context.announce("Pairing files with rows");
  const plan = await planImport(reading, {
    name,
    atlas: stored.atlas && (await asImportAtlas(stored.atlas, reading)),
    visits: stored.visits.map((visit) => ({ participant: visit.participantId, visit: visit.name })),
  }).catch((error) => findings.record(error));
  if (!plan) return { preview: describe(name, stored, plan, [], findings) };
  await leaveOutWithdrawn(context.db, plan, stored, reading);

  const atlas = asStoredAtlas(plan.atlas, stored.atlas);
  const study = reconcileStudy(name, atlas.id, plan, stored, reading);
  if (study.atlasId !== atlas.id) return { preview: describe(name, stored, plan, [], findings) };
  const checked = await checkScans(context, plan, reading, { index, folder, stored });
  const regionalTable = await regionalSource(plan, reading);
  const all = reconcileVisits(plan.visits, { study, stored, checked, regionalTable, folder }, reading);
  const visits = findings.blocked ? all : all.filter(({ visit }) => visit.kinds.length > 0);
  if (visits.length === 0) findings.refuse("None of the scans holds any value. Check the files.");
  const changed = visits
    .filter(({ status }) => status !== "stored")
    .map(({ visit, scans, corrected }) => ({ visit, scans, corrected }));
  return {
    preview: describe(name, stored, plan, visits, findings),
    changes: findings.blocked
      ? undefined
      : { fingerprint: fingerprintOf(stored), study, atlas, visits: changed },
  };
}

export const importPreviewJob: JobKind = {
  name: "import-preview",
  tasks: [readScans],
  concurrency: 2,
  async execute(context): Promise<JobOutcome> {
    const input = context.job.input as unknown as PreviewInput;
    const { preview, changes } = await prepareImport(
      context,
      input,
      await loadStored(context.db, input.study),
    );
    const folder = previewFolder(context.home, input.uploadId, context.job.id);
    await savePrepared(folder, "preview", preview);
    if (changes) await savePrepared(folder, "changes", changes);
    return { output: { ready: preview.ready } };
  },
};
