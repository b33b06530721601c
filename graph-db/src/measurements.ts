import { pMapIterable } from "p-map";
import { asFloats, asStoredBytes } from "./bytes.ts";
import type { Database } from "./database.ts";
import type { Measurement, MeasurementKind } from "./model.ts";
import { byId, byIds } from "./seek.ts";

export interface FilledMeasurement extends Measurement {
  values: Float32Array;
}

const PROPERTIES = `measurement {.id, .visitId, .kind, .measure, .derived, .missingRegions, .frames, .notes,
  .sourceFile, .sourceHash}`;

/** Stores measurements under the job, unseen until it links them to their visits. Keep batches to a few MB. */
export async function stageMeasurements(
  db: Database,
  jobId: string,
  atlasId: string,
  measurements: FilledMeasurement[],
): Promise<void> {
  await db.write(
    `MATCH (job:Job {id: $jobId}), (atlas:Atlas {id: $atlasId})
     UNWIND $rows AS row
     WITH job, atlas, row WHERE NOT EXISTS { ${byId("known", "Measurement", "row.properties.id")} }
     CREATE (job)-[:STAGED]->(measurement:Measurement)-[:ON]->(atlas)
     CREATE (measurement)-[:PACKED]->(:Payload {bytes: row.bytes})
     SET measurement = row.properties`,
    {
      jobId,
      atlasId,
      rows: measurements.map(({ values, ...properties }) => ({
        properties: {
          ...properties,
          frames: properties.frames === null ? null : BigInt(properties.frames),
          missingRegions: properties.missingRegions.map(BigInt),
        },
        bytes: asStoredBytes(values),
      })),
    },
  );
}

/** The visits' measurements, without their values. */
export async function measurementsOfVisits(
  db: Database,
  visitIds: readonly string[],
): Promise<Measurement[]> {
  const rows = await db.read<{ measurement: Measurement }>(
    `${byIds("visit", "Visit", "$visitIds")} MATCH (visit)-[:HAS]->(measurement)
     RETURN ${PROPERTIES} AS measurement`,
    { visitIds },
  );
  return rows.map((row) => row.measurement);
}

const READ = { firstVisits: 8, mostVisits: 200, bytes: 4 * 2 ** 20 };

async function readBatch(
  db: Database,
  batch: readonly string[],
  kind: MeasurementKind,
): Promise<FilledMeasurement[]> {
  const rows = await db.read<{ position: number; measurement: Measurement; bytes: Int8Array }>(
    `UNWIND range(0, size($batch) - 1) AS position ${byId("visit", "Visit", "$batch[position]")}
     MATCH (visit)-[:HAS]->(measurement {kind: $kind})-[:PACKED]->(payload)
     RETURN position, ${PROPERTIES} AS measurement, payload.bytes AS bytes`,
    { batch, kind },
  );
  return rows
    .sort((a, b) => a.position - b.position)
    .map(({ measurement, bytes }) => ({ ...measurement, values: asFloats(bytes) }));
}

/** Streams the measurements of one kind in the order of `visitIds`, passing over visits that have none. */
export async function* readMeasurements(
  db: Database,
  visitIds: readonly string[],
  kind: MeasurementKind,
): AsyncGenerator<FilledMeasurement> {
  let size = READ.firstVisits;
  function* batches(): Generator<readonly string[]> {
    for (let start = 0; start < visitIds.length; ) {
      const batch = visitIds.slice(start, start + size);
      start += batch.length;
      yield batch;
    }
  }
  // Neo4j reads the next batch while the caller works on this one.
  for await (const batch of pMapIterable(batches(), (ids) => readBatch(db, ids, kind), { concurrency: 2 })) {
    const largest = Math.max(0, ...batch.map(({ values }) => values.byteLength));
    if (largest > 0) size = Math.min(READ.mostVisits, Math.ceil(READ.bytes / largest));
    yield* batch;
  }
}

/** What a cohort's criteria need to know of a visit's measurements. */
export interface ScanFacts {
  visitId: string;
  /** The retained frames of its fMRI, where known. */
  frames: number | null;
  missesRegions: boolean;
}

export function scanFactsOfStudy(db: Database, studyId: string): Promise<ScanFacts[]> {
  return db.read(
    `MATCH (:Study {id: $studyId})-[:ENROLLED]->()-[:ATTENDED]->(visit)-[:HAS]->(measurement)
     RETURN visit.id AS visitId, min(measurement.frames) AS frames,
       max(size(measurement.missingRegions)) > 0 AS missesRegions`,
    { studyId },
  );
}

/** For each kind of measurement, the measures in which the visits have it. */
export function measuresOfVisits(
  db: Database,
  visitIds: string[],
): Promise<{ kind: MeasurementKind; names: string[] }[]> {
  return db.read(
    `${byIds("visit", "Visit", "$visitIds")} MATCH (visit)-[:HAS]->(measurement)
     RETURN measurement.kind AS kind, collect(DISTINCT measurement.measure) AS names`,
    { visitIds },
  );
}
