import type { Database } from "./database.ts";
import type { Visit } from "./model.ts";
import { byIds } from "./seek.ts";

const FIELDS = [
  "id",
  "studyId",
  "participantKey",
  "participantId",
  "name",
  "age",
  "sex",
  "site",
  "family",
  "motion",
  "phenotypes",
  "kinds",
] as const;

/** Columns decode several times faster than a map per visit. */
const COLUMNS = FIELDS.map((field) => `visit.${field} AS ${field}`).join(", ");

type StoredVisit = Omit<Visit, "phenotypes"> & { phenotypes: string };

/** Reads the visits that `match` binds to `visit`. */
async function readVisits(
  db: Database,
  match: string,
  parameters: Record<string, unknown>,
  order = "ORDER BY participantId, name",
): Promise<Visit[]> {
  const rows = await db.read<StoredVisit>(`${match} RETURN ${COLUMNS} ${order}`, parameters);
  return rows.map((row) => ({ ...row, phenotypes: JSON.parse(row.phenotypes) }));
}

/** A Visit node's properties. Phenotypes stand twice: as JSON to load quickly, and singly for Cypher. */
export function visitProperties(visit: Visit): Record<string, unknown> {
  const singly = Object.entries(visit.phenotypes).map(([column, value]) => [`phenotype.${column}`, value]);
  return {
    ...Object.fromEntries(FIELDS.map((field) => [field, visit[field]])),
    phenotypes: JSON.stringify(visit.phenotypes),
    ...Object.fromEntries(singly),
  };
}

export function findVisits(db: Database, ids: readonly string[]): Promise<Visit[]> {
  return readVisits(db, byIds("visit", "Visit", "$ids"), { ids });
}

export function visitsOfStudy(db: Database, studyId: string): Promise<Visit[]> {
  return readVisits(db, "MATCH (:Study {id: $studyId})-[:ENROLLED]->()-[:ATTENDED]->(visit)", { studyId });
}

export function visitsOfParticipants(db: Database, keys: readonly string[]): Promise<Visit[]> {
  const match = `${byIds("person", "Participant", "$keys")} MATCH (person)-[:ATTENDED]->(visit)`;
  return readVisits(db, match, { keys }, "ORDER BY age, name");
}

/** Ordered by study name, participant and visit, so that a run does not depend on the order of import. */
export function visitsOfCohort(db: Database, cohortId: string): Promise<Visit[]> {
  return readVisits(
    db,
    "MATCH (:Cohort {id: $cohortId})-[:INCLUDES]->(visit:Visit) MATCH (study:Study {id: visit.studyId})",
    { cohortId },
    "ORDER BY study.name, participantId, name",
  );
}

export function visitsUsedBy(db: Database, runId: string): Promise<Visit[]> {
  return readVisits(db, "MATCH (:Run {id: $runId})-[:USED]->(visit:Visit)", { runId });
}
