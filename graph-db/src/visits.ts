import type { Database } from "./database.ts";
import type { Visit } from "./model.ts";
import { type Page, SLICE, type Slice } from "./page.ts";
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

/** Reads the visits that `match` binds to `visit`, followed by `tail` (an order, a slice). */
export async function readVisits(
  db: Database,
  match: string,
  parameters: Record<string, unknown>,
  tail = "ORDER BY participantId, name",
): Promise<Visit[]> {
  const rows = await db.read<StoredVisit>(`${match} RETURN ${COLUMNS} ${tail}`, parameters);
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
export function visitsOfCohort(db: Database, cohortId: string, slice?: Slice): Promise<Visit[]> {
  return readVisits(
    db,
    "MATCH (:Cohort {id: $cohortId})-[:INCLUDES]->(visit:Visit) MATCH (study:Study {id: visit.studyId})",
    { cohortId, ...slice },
    `ORDER BY study.name, participantId, name ${slice ? SLICE : ""}`,
  );
}

/** `search` matches part of a participant id, site or family, or a whole sex, in any letter case. */
export async function pageOfVisits(
  db: Database,
  studyId: string,
  search: string,
  slice: Slice,
): Promise<Page<Visit>> {
  const matches = `(visit.sex = $search OR any(text IN [visit.participantId, visit.site, visit.family]
    WHERE toLower(text) CONTAINS $search))`;
  const match = `MATCH (visit:Visit) WHERE visit.studyId = $studyId
    AND visit.participantId IS NOT NULL AND visit.name IS NOT NULL ${search ? `AND ${matches}` : ""}`;
  const parameters = { studyId, search: search.toLowerCase(), ...slice };
  const order = `WITH visit ORDER BY visit.studyId, visit.participantId, visit.name ${SLICE}`;
  const [items, [{ total }]] = await Promise.all([
    readVisits(db, `${match} ${order}`, parameters),
    db.read<{ total: number }>(`${match} RETURN count(visit) AS total`, parameters),
  ]);
  return { items, total };
}
