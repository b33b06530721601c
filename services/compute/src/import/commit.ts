import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { describeQuestion } from "@commissure/formats/errors";
import { type ImportedVisit, publishImport, stageAtlas } from "@commissure/graph-db/imports";
import { readMeasurements, stageMeasurements } from "@commissure/graph-db/measurements";
import { stageNetworks } from "@commissure/graph-db/networks/write";
import pMap from "p-map";
import { RequestError } from "../errors.ts";
import type { JobContext, JobKind, JobOutcome } from "../jobs/context.ts";
import { type BuiltVisit, buildVisits, isMatrix, type VisitToBuild } from "./build-task.ts";
import { earlyJobIds } from "./jobs.ts";
import {
  appendValues,
  type Changes,
  loadPrepared,
  type PreparedScan,
  type PreparedVisit,
  type Preview,
  type PreviewInput,
  previewFolder,
} from "./prepared.ts";
import { prepareImport } from "./preview.ts";
import { fingerprintOf, loadStored } from "./stored.ts";

export type CommitInput = PreviewInput & { previewId: string };

/** A transaction of about this many bytes of values and this many regions' nodes keeps Neo4j's heap small. */
const BATCH = { bytes: 4 * 2 ** 20, regions: 2000 };
/** While Neo4j works on one batch, the next is packed. */
const WRITERS = 2;

export function whyNotReady({ problems, questions }: Pick<Preview, "problems" | "questions">): RequestError {
  return new RequestError([...problems, ...questions.map(describeQuestion)].join("\n"));
}

/** What the preview prepared or, if the study has changed since, as much of that as is still to be added. */
async function currentChanges(context: JobContext, input: CommitInput): Promise<Changes> {
  const previewed = await loadPrepared(
    previewFolder(context.home, input.uploadId, input.previewId),
    "changes",
  );
  const stored = await loadStored(context.db, input.study);
  if (fingerprintOf(stored) === previewed.fingerprint) return previewed;
  const { preview, changes } = await prepareImport(context, input, stored);
  if (!changes) throw whyNotReady(preview);
  const nameOf = ({ visit }: PreparedVisit): string => JSON.stringify([visit.participantId, visit.name]);
  const agreed = new Set(previewed.visits.map(nameOf));
  const sameStudy = context.job.studyIds.every((id) => id === changes.study.id);
  if (sameStudy && changes.visits.every((visit) => agreed.has(nameOf(visit)))) return changes;
  throw new RequestError("Data were removed from the study since the preview. Preview the files again.");
}

/** A visit that gains SC or FC gets a network of both, so the stored one is fetched to lie beside the new. */
async function storedMatrices(
  { db }: JobContext,
  visits: PreparedVisit[],
  folder: string,
): Promise<Map<string, PreparedScan>> {
  const matrices = new Map<string, PreparedScan>();
  for (const kind of ["sc", "fc"] as const) {
    const lacking = visits.filter(({ visit, scans }) => {
      const added = scans.map(({ measurement }) => measurement);
      return visit.kinds.includes(kind) && added.some(isMatrix) && !added.some((scan) => scan.kind === kind);
    });
    for await (const { values, ...measurement } of readMeasurements(
      db,
      lacking.map(({ visit }) => visit.id),
      kind,
    )) {
      matrices.set(measurement.visitId, {
        measurement: { ...measurement, derived: false },
        values: appendValues(join(folder, "stored"), values),
      });
    }
  }
  return matrices;
}

function batchesOf(visits: VisitToBuild[], regionCount: number): VisitToBuild[][] {
  const batches: VisitToBuild[][] = [];
  let [bytes, regions] = [Infinity, 0];
  for (const visit of visits) {
    if (bytes >= BATCH.bytes || regions >= BATCH.regions) {
      batches.push([]);
      [bytes, regions] = [0, 0];
    }
    batches[batches.length - 1].push(visit);
    for (const { values } of visit.scans) bytes += values.size;
    regions += visit.scans.some(({ measurement }) => isMatrix(measurement)) ? regionCount : 1;
  }
  return batches;
}

async function execute(context: JobContext): Promise<JobOutcome> {
  const { db, job, home } = context;
  const input = job.input as unknown as CommitInput;
  const { study, atlas, visits } = await currentChanges(context, input);
  await stageAtlas(db, job.id, atlas);
  const stored = await storedMatrices(context, visits, previewFolder(home, input.uploadId, input.previewId));
  const toBuild = visits
    .filter(({ scans }) => scans.length > 0)
    .map(({ visit, scans }) => ({ scans, storedMatrix: stored.get(visit.id) }));
  const regionCount = atlas.regions.length;
  const stage = { label: "Writing scans and networks", share: 0.95 };
  const built = context.stream(
    buildVisits,
    { atlasId: atlas.id, regionCount },
    batchesOf(toBuild, regionCount),
    stage,
  );

  const networkIds = new Map<string, string>();
  const writes: Promise<void>[] = [];
  const write = async (batch: BuiltVisit[]): Promise<void> => {
    const networks = batch.flatMap(({ network, measurements: [{ visitId }] }) => {
      if (!network) return [];
      networkIds.set(visitId, randomUUID());
      return [{ ...network, id: networkIds.get(visitId) as string, studyIds: [study.id] }];
    });
    await stageMeasurements(
      db,
      job.id,
      atlas.id,
      batch.flatMap(({ measurements }) => measurements),
    );
    await stageNetworks(db, job.id, networks);
  };
  try {
    await pMap(built, (batch) => writes[writes.push(write(batch)) - 1], {
      concurrency: WRITERS,
      signal: context.signal,
    });
  } finally {
    // A write that outlived the job would stage after the job's leavings were cleared.
    await Promise.allSettled(writes);
  }

  const imported = visits.map(
    ({ visit, scans, corrected }): ImportedVisit => ({
      visit,
      corrected,
      measurementIds: scans.map(({ measurement }) => measurement.id),
      networkId: networkIds.get(visit.id),
    }),
  );
  const scansAdded = visits
    .flatMap(({ scans }) => scans)
    .filter(({ measurement }) => !measurement.derived).length;
  return {
    output: { studyId: study.id, visitsWritten: visits.length, scansAdded },
    publish: async (transaction) =>
      publishImport(transaction, study, imported, await earlyJobIds(transaction, study.name)),
  };
}

// One at a time, so that each import finds the study as the one before left it.
export const importJob: JobKind = { name: "import", tasks: [buildVisits], concurrency: 1, execute };
