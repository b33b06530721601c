import { asFloats, asStoredBytes } from "./bytes.ts";
import type { Database } from "./database.ts";
import type { Layer } from "./model.ts";

/** A cohort's mean matrix, as a triangle. It is kept so that another density costs no second pass. */
export interface CohortMean {
  kind: Layer;
  measure: string;
  visitCount: number;
  values: Float32Array;
}

export async function saveCohortMeans(db: Database, cohortId: string, means: CohortMean[]): Promise<void> {
  await db.write(
    `MATCH (cohort:Cohort {id: $cohortId}) UNWIND $means AS mean
     MERGE (cohort)-[:PACKED]->(payload:Payload {kind: mean.kind}) SET payload = mean`,
    { cohortId, means: means.map(({ values, ...mean }) => ({ ...mean, bytes: asStoredBytes(values) })) },
  );
}

export async function readCohortMeans(db: Database, cohortId: string): Promise<CohortMean[]> {
  const rows = await db.read<Omit<CohortMean, "values"> & { bytes: Int8Array }>(
    `MATCH (:Cohort {id: $cohortId})-[:PACKED]->(payload)
     RETURN payload.kind AS kind, payload.measure AS measure, payload.visitCount AS visitCount, payload.bytes AS bytes`,
    { cohortId },
  );
  return rows.map(({ bytes, ...mean }) => ({
    ...mean,
    values: asFloats(bytes),
  }));
}
