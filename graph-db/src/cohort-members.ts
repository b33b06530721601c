import type { Database } from "./database.ts";
import { byId } from "./seek.ts";

/** Links a cohort to the visits that it lost at each step, so that its flow follows a withdrawal. */
export async function saveExclusions(db: Database, cohortId: string, lostByStep: string[][]): Promise<void> {
  await db.write(
    `MATCH (cohort:Cohort {id: $cohortId}) WHERE NOT EXISTS { (cohort)-[:EXCLUDES]->() }
     UNWIND range(0, size($lostByStep) - 1) AS step UNWIND $lostByStep[step] AS id
     ${byId("visit", "Visit", "id")} CREATE (cohort)-[:EXCLUDES {step: step}]->(visit)`,
    { cohortId, lostByStep },
  );
}

/** The ids of a cohort's visits by the step that lost them, or by null where it includes them. */
export async function membersOfCohort(db: Database, cohortId: string): Promise<Map<number | null, string[]>> {
  const rows = await db.read<{ step: number | null; ids: string[] }>(
    `MATCH (:Cohort {id: $cohortId})-[link:INCLUDES|EXCLUDES]->(visit:Visit)
     RETURN link.step AS step, collect(visit.id) AS ids`,
    { cohortId },
  );
  return new Map(rows.map(({ step, ids }) => [step, ids]));
}
