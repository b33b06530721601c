import { asFloats, asStoredBytes } from "./bytes.ts";
import type { Database } from "./database.ts";
import { byId } from "./seek.ts";

/** A visit's network measures of one kind. `key` names the kind and every setting that decides the values. */
export interface KeptMeasures {
  visitId: string;
  key: string;
  values: Float32Array;
}

/** Changes whenever one of the visit's measurements does, which makes what was kept before unreadable. */
const SOURCE = `COLLECT {
  MATCH (visit)-[:HAS]->(measurement) RETURN measurement.id + measurement.measure + measurement.sourceHash AS source
  ORDER BY source
}`;

const VISITS_PER_QUERY = 500;

export async function* readMeasures(
  db: Database,
  visitIds: string[],
  keys: string[],
): AsyncGenerator<KeptMeasures> {
  for (let start = 0; start < visitIds.length; start += VISITS_PER_QUERY) {
    const rows = await db.read<{ visitId: string; key: string; bytes: Int8Array }>(
      `UNWIND $batch AS id ${byId("visit", "Visit", "id")}
       WITH visit, ${SOURCE} AS source
       MATCH (visit)-[:HAS_MEASURES]->(kept) WHERE kept.key IN $keys AND kept.source = source
       RETURN visit.id AS visitId, kept.key AS key, kept.bytes AS bytes`,
      { batch: visitIds.slice(start, start + VISITS_PER_QUERY), keys },
    );
    for (const { visitId, key, bytes } of rows) {
      yield { visitId, key, values: asFloats(bytes) };
    }
  }
}

/** They hang from their visit, so they go when it is withdrawn or its study is deleted. */
export async function keepMeasures(db: Database, measures: KeptMeasures[]): Promise<void> {
  const rows = measures.map(({ visitId, key, values }) => ({ visitId, key, bytes: asStoredBytes(values) }));
  for (let start = 0; start < rows.length; start += VISITS_PER_QUERY) {
    await db.write(
      `UNWIND $batch AS row ${byId("visit", "Visit", "row.visitId")}
       MERGE (visit)-[:HAS_MEASURES]->(kept:Measures {key: row.key})
       SET kept.bytes = row.bytes, kept.source = ${SOURCE}`,
      { batch: rows.slice(start, start + VISITS_PER_QUERY) },
    );
  }
}
