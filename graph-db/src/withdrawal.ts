import type { Database } from "./database.ts";
import { discard, erase } from "./trash.ts";

const VISITS = "MATCH (:Participant {id: $key})-[:ATTENDED]->(visit)";

/**
 * Locks the person's visits and cohorts until the transaction ends, so that no run can take them up in the
 * meantime, and returns the visits' ids.
 */
export async function lockParticipant(transaction: Database, key: string): Promise<string[]> {
  const rows = await transaction.write<{ id: string }>(
    `${VISITS} SET visit.lock = true REMOVE visit.lock WITH visit
     CALL (visit) { MATCH (cohort:Cohort)-[:INCLUDES]->(visit) SET cohort.lock = true REMOVE cohort.lock }
     RETURN visit.id AS id`,
    { key },
  );
  return rows.map((row) => row.id);
}

export async function participantIdOf(db: Database, key: string): Promise<string | undefined> {
  return (
    await db.read<{ id: string }>("MATCH (person:Participant {id: $key}) RETURN person.participantId AS id", {
      key,
    })
  )[0]?.id;
}

/** Unfinished runs that were given the person, and the study's other unfinished work, which may hold their data. */
export async function unfinishedJobsWith(db: Database, studyId: string, key: string): Promise<string[]> {
  const rows = await db.read<{ id: string }>(
    `MATCH (job:Job) WHERE job.state IN ['queued', 'running'] AND $studyId IN job.studyIds AND job.kind <> 'withdrawal'
       AND (job.kind <> 'run' OR EXISTS { ${VISITS}<-[:INCLUDES]-()<-[:ANALYSED]-(job) })
     RETURN job.id AS id`,
    { studyId, key },
  );
  return rows.map((row) => row.id);
}

export interface FinishedRun {
  id: string;
  /** As JSON text. */
  input: string;
  used: boolean;
}

/** Every finished run that drew on the study, oldest first, and whether it used the person's data. */
export function finishedRunsOn(db: Database, studyId: string, key: string): Promise<FinishedRun[]> {
  return db.read(
    `MATCH (run:Run {state: 'succeeded'}) WHERE $studyId IN run.studyIds
     RETURN run.id AS id, run.input AS input, EXISTS { ${VISITS}<-[:USED]-(run) } AS used ORDER BY run.createdAt`,
    { studyId, key },
  );
}

export async function markStale(db: Database, runIds: string[], reason: string): Promise<void> {
  await db.write("MATCH (run:Job) WHERE run.id IN $runIds SET run.stale = $reason", { runIds, reason });
}

/** Deletes the person with all that they own, and the means that they were part of. Returns their saved cohorts' ids. */
export async function eraseParticipant(transaction: Database, key: string): Promise<string[]> {
  const cohorts = `${VISITS}<-[:INCLUDES]-(cohort:Cohort)`;
  const saved = await transaction.read<{ id: string }>(
    `${cohorts} WHERE cohort.saved RETURN DISTINCT cohort.id AS id`,
    { key },
  );
  await discard(transaction, `${cohorts}-[:HAS_NETWORK|PACKED]->(node)`, { key });
  await transaction.write(
    "MATCH (study:Study)-[:ENROLLED]->(:Participant {id: $key}) SET study.revision = randomUUID()",
    { key },
  );
  await erase(transaction, "MATCH (node:Participant {id: $key})", { key });
  return saved.map((row) => row.id);
}

/** Gives the job its output, and forgets whom it was about. */
export async function recordWithdrawal(db: Database, jobId: string, output: object): Promise<void> {
  await db.write("MATCH (job:Job {id: $jobId}) SET job.input = 'null', job.output = $output", {
    jobId,
    output: JSON.stringify(output),
  });
}

/** Keeps a mark by which a later import of the same files knows whom to leave out. */
export async function markWithdrawn(db: Database, studyId: string, mark: string): Promise<void> {
  await db.write("MATCH (study:Study {id: $studyId}) MERGE (study)-[:HAS]->(:Withdrawn {mark: $mark})", {
    studyId,
    mark,
  });
}

export async function withdrawnMarks(db: Database, studyId: string): Promise<Set<string>> {
  const rows = await db.read<{ mark: string }>(
    "MATCH (:Study {id: $studyId})-[:HAS]->(withdrawn:Withdrawn) RETURN withdrawn.mark AS mark",
    { studyId },
  );
  return new Set(rows.map((row) => row.mark));
}

/** A finished import's file names, settings and error can name the person. */
export async function forgetInImports(db: Database, studyId: string, participantId: string): Promise<void> {
  await db.write(
    `MATCH (job:Job {kind: 'import'}) WHERE $studyId IN job.studyIds AND NOT job.state IN ['queued', 'running']
     SET job.input = 'null', job.error = CASE WHEN job.error CONTAINS $participantId THEN $erased ELSE job.error END`,
    { studyId, participantId, erased: "Its error was erased when a participant withdrew." },
  );
}
