import { asStoredBytes } from "./bytes.ts";
import type { Database } from "./database.ts";
import type { Measurement, MeasurementKind } from "./model.ts";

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
     WITH job, atlas, row WHERE NOT EXISTS { (:Measurement {id: row.properties.id}) }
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
    `MATCH (visit:Visit)-[:HAS]->(measurement) WHERE visit.id IN $visitIds RETURN ${PROPERTIES} AS measurement`,
    { visitIds },
  );
  return rows.map((row) => row.measurement);
}

const VISITS_PER_READ = 32;

/** Streams the measurements of one kind in the order of `visitIds`, passing over visits that have none. */
export async function* readMeasurements(
  db: Database,
  visitIds: readonly string[],
  kind: MeasurementKind,
): AsyncGenerator<FilledMeasurement> {
  for (let start = 0; start < visitIds.length; start += VISITS_PER_READ) {
    const batch = visitIds.slice(start, start + VISITS_PER_READ);
    const rows = await db.read<{ measurement: Measurement; bytes: Int8Array }>(
      `UNWIND $batch AS id
       MATCH (:Visit {id: id})-[:HAS]->(measurement {kind: $kind})-[:PACKED]->(payload)
       RETURN ${PROPERTIES} AS measurement, payload.bytes AS bytes`,
      { batch, kind },
    );
    rows.sort((a, b) => batch.indexOf(a.measurement.visitId) - batch.indexOf(b.measurement.visitId));
    for (const { measurement, bytes } of rows) {
      yield { ...measurement, values: new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) };
    }
  }
}
