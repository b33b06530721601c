import type { Database } from "./database.ts";
import { byId } from "./seek.ts";
import { discard } from "./trash.ts";

/** Makes a job a Run of an analysis on cohorts, in the order given. */
export async function markAsRun(
  db: Database,
  id: string,
  analysis: string,
  cohortIds: string[],
): Promise<void> {
  await db.write(
    `MATCH (run:Job {id: $id}) SET run:Run, run.analysis = $analysis
     WITH run UNWIND range(0, size($cohortIds) - 1) AS position
     MATCH (cohort:Cohort {id: $cohortIds[position]})
     MERGE (run)-[:ANALYSED {position: position}]->(cohort)`,
    { id, analysis, cohortIds },
  );
}

/** Turns what the run staged into its results, and records the visits that it used. */
export async function publishRun(
  db: Database,
  id: string,
  networkIds: string[],
  visitIds: string[],
): Promise<void> {
  await db.write(
    `MATCH (run:Job {id: $id})
     CALL (run) {
       UNWIND range(0, size($networkIds) - 1) AS position
       ${byId("network", "Network", "$networkIds[position]")}
       CREATE (run)-[:LEARNED {position: position}]->(network)
     }
     CALL (run) { MATCH (run)-[:STAGED]->(artifact:Artifact) CREATE (run)-[:PRODUCED]->(artifact) }
     CALL (run) { MATCH (run)-[staged:STAGED]->() DELETE staged }
     CALL (run) { UNWIND $visitIds AS id ${byId("visit", "Visit", "id")} CREATE (run)-[:USED]->(visit) }`,
    { id, networkIds, visitIds },
  );
}

/** Discards a run with its results, and the unsaved cohorts that no other run analysed. */
export function discardRun(db: Database, id: string): Promise<void> {
  return db.transaction(async (transaction) => {
    await discard(
      transaction,
      `MATCH (run:Job {id: $id})-[:ANALYSED]->(node:Cohort {saved: false})
       WHERE NOT EXISTS { (other:Run)-[:ANALYSED]->(node) WHERE other <> run }`,
      { id },
    );
    await discard(transaction, "MATCH (node:Job {id: $id})", { id });
  });
}

/** The newest finished run of an analysis that used every visit that the study has now. */
export async function latestRunOnWholeStudy(
  db: Database,
  analysis: string,
  studyId: string,
): Promise<string | undefined> {
  const rows = await db.read<{ id: string }>(
    `WITH COUNT { (:Study {id: $studyId})-[:ENROLLED]->()-[:ATTENDED]->() } AS visits
     MATCH (run:Run {analysis: $analysis, state: 'succeeded'}) WHERE run.studyIds = [$studyId]
       AND COUNT { (run)-[:USED]->() } = visits
       AND NOT EXISTS {
         MATCH (later:Job {state: 'succeeded', kind: 'import'})
         WHERE $studyId IN later.studyIds AND later.finishedAt > run.createdAt
       }
     RETURN run.id AS id ORDER BY run.createdAt DESC LIMIT 1`,
    { analysis, studyId },
  );
  return rows[0]?.id;
}
