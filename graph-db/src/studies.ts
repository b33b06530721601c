import type { Database } from "./database.ts";
import type { Study } from "./model.ts";
import type { Scope } from "./page.ts";
import { discard } from "./trash.ts";

type StoredStudy = Omit<Study, "preprocessing"> & { preprocessing: string };

async function studiesWhere(
  db: Database,
  condition: string,
  parameters: Record<string, unknown>,
): Promise<Study[]> {
  const rows = await db.read<{ study: StoredStudy }>(
    `MATCH (study:Study) WHERE ${condition}
     RETURN study {.id, .name, .atlasId, .simulated, .preprocessing, .createdAt} AS study ORDER BY study.name`,
    parameters,
  );
  return rows.map(({ study }) => ({ ...study, preprocessing: JSON.parse(study.preprocessing) }));
}

export function listStudies(db: Database, scope: Scope): Promise<Study[]> {
  return studiesWhere(db, "$scope IS NULL OR study.id IN $scope", { scope });
}

export function findStudies(db: Database, ids: readonly string[]): Promise<Study[]> {
  return studiesWhere(db, "study.id IN $ids", { ids });
}

export async function findStudyByName(db: Database, name: string): Promise<Study | undefined> {
  return (await studiesWhere(db, "study.name = $name", { name }))[0];
}

/** Creates the study, or replaces its properties. Call it in the transaction that changes its visits. */
export async function saveStudy(db: Database, study: Study): Promise<void> {
  await db.write("MERGE (study:Study {id: $study.id}) SET study = $study, study.revision = randomUUID()", {
    study: { ...study, preprocessing: JSON.stringify(study.preprocessing) },
  });
}

/** Changes whenever the study's visits do: with every import and withdrawal. */
export async function studyRevision(db: Database, id: string): Promise<string | undefined> {
  const rows = await db.read<{ revision: string }>(
    "MATCH (study:Study {id: $id}) RETURN study.revision AS revision",
    { id },
  );
  return rows[0]?.revision;
}

export interface StudyCounts {
  participants: number;
  visits: number;
  youngest: number | null;
  oldest: number | null;
  sites: string[];
  sc: number;
  fc: number;
  timeseries: number;
  regional: number;
}

export async function countStudy(db: Database, id: string): Promise<StudyCounts> {
  const having = ["sc", "fc", "timeseries", "regional"].map(
    (kind) => `count(CASE WHEN '${kind}' IN visit.kinds THEN 1 END) AS ${kind}`,
  );
  const [counts] = await db.read<StudyCounts>(
    `MATCH (:Study {id: $id})-[:ENROLLED]->(person)-[:ATTENDED]->(visit)
     RETURN count(DISTINCT person) AS participants, count(visit) AS visits,
       min(visit.age) AS youngest, max(visit.age) AS oldest, collect(DISTINCT visit.site) AS sites,
       ${having.join(", ")}`,
    { id },
  );
  return { ...counts, sites: counts.sites.toSorted() };
}

/** Hides the study and every cohort and job that drew on it, at once. `emptyTrash` frees the space. */
export function discardStudy(db: Database, id: string): Promise<void> {
  return db.transaction(async (transaction) => {
    await discard(transaction, "MATCH (node:Job|Cohort) WHERE $id IN node.studyIds", { id });
    await discard(
      transaction,
      `MATCH (study:Study {id: $id}), (node:Atlas {id: study.atlasId, builtIn: false})
       WHERE COUNT { (:Study {atlasId: node.id}) } = 1`,
      { id },
    );
    await discard(transaction, "MATCH (node:Study {id: $id})", { id });
  });
}
