import type { Database } from "./database.ts";

/** The distinct hashes of the files that the run's visits were imported from, in order. */
export async function inputHashesOfRun(db: Database, id: string): Promise<string[]> {
  const rows = await db.read<{ hash: string }>(
    `MATCH (:Job {id: $id})-[:USED]->(:Visit)-[:HAS]->(measurement:Measurement)
     RETURN DISTINCT measurement.sourceHash AS hash ORDER BY hash`,
    { id },
  );
  return rows.map(({ hash }) => hash);
}
