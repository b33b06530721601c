import type { Database } from "./database.ts";
import type { MeasurementKind, Visit } from "./model.ts";
import { byId, byIds } from "./seek.ts";
import { discard } from "./trash.ts";
import { readVisits } from "./visits.ts";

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

/** Frees the name. A cohort that a run analysed stays as that run's unsaved record. */
export function discardCohort(db: Database, id: string): Promise<void> {
  return db.transaction(async (transaction) => {
    await transaction.write(
      "MATCH (cohort:Cohort {id: $id}) SET cohort.saved = false REMOVE cohort.savedName",
      { id },
    );
    await discard(
      transaction,
      "MATCH (node:Cohort {id: $id}) WHERE NOT EXISTS { (:Run)-[:ANALYSED]->(node) }",
      { id },
    );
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

export function visitsUsedBy(db: Database, runId: string): Promise<Visit[]> {
  return readVisits(db, "MATCH (:Run {id: $runId})-[:USED]->(visit:Visit)", { runId });
}
