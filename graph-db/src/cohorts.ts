import { type Database, isUniquenessViolation } from "./database.ts";
import { StoreError } from "./errors.ts";
import type { Cohort } from "./model.ts";
import { inScope, type Scope } from "./page.ts";
import { byId } from "./seek.ts";
import { discard } from "./trash.ts";

type StoredCohort = Omit<Cohort, "selection"> & { selection: string };

async function cohortsWhere(
  db: Database,
  condition: string,
  parameters: Record<string, unknown>,
): Promise<Cohort[]> {
  const rows = await db.read<{ cohort: StoredCohort }>(
    `MATCH (cohort:Cohort) WHERE ${condition}
     RETURN cohort {.id, .name, .saved, .studyIds, .selection, .createdAt} AS cohort ORDER BY cohort.name`,
    parameters,
  );
  return rows.map(({ cohort }) => ({ ...cohort, selection: JSON.parse(cohort.selection) }));
}

export function listSavedCohorts(db: Database, scope: Scope): Promise<Cohort[]> {
  return cohortsWhere(db, `cohort.savedName IS NOT NULL AND ${inScope("cohort")}`, { scope });
}

export function findCohorts(db: Database, ids: readonly string[]): Promise<Cohort[]> {
  return cohortsWhere(db, "cohort.id IN $ids", { ids });
}

export async function findCohortByName(db: Database, name: string): Promise<Cohort | undefined> {
  return (await cohortsWhere(db, "cohort.savedName = $name", { name }))[0];
}

function properties(cohort: Cohort): object {
  return {
    ...cohort,
    savedName: cohort.saved ? cohort.name : null,
    selection: JSON.stringify(cohort.selection),
  };
}

const CREATE_COHORT = `WITH $cohort AS given WHERE NOT EXISTS { (:Cohort {id: given.id}) }
  CREATE (cohort:Cohort) SET cohort = given WITH cohort`;

export async function saveCohort(db: Database, cohort: Cohort, visitIds: string[]): Promise<void> {
  try {
    await db.write(
      `${CREATE_COHORT} UNWIND $visitIds AS id ${byId("visit", "Visit", "id")} CREATE (cohort)-[:INCLUDES]->(visit)`,
      { cohort: properties(cohort), visitIds },
    );
  } catch (error) {
    if (!isUniquenessViolation(error)) throw error;
    throw new StoreError(`A cohort named "${cohort.name}" exists already. Choose another name.`);
  }
}

/** Saves a cohort of every visit that its studies have now. */
export async function saveWholeStudyCohort(db: Database, cohort: Cohort): Promise<void> {
  await db.write(
    `${CREATE_COHORT} MATCH (study:Study)-[:ENROLLED]->()-[:ATTENDED]->(visit) WHERE study.id IN $cohort.studyIds
     CREATE (cohort)-[:INCLUDES]->(visit)`,
    { cohort: properties(cohort) },
  );
}

export function countCohorts(
  db: Database,
  ids: readonly string[],
): Promise<{ id: string; visits: number }[]> {
  return db.read(
    "MATCH (cohort:Cohort) WHERE cohort.id IN $ids RETURN cohort.id AS id, COUNT { (cohort)-[:INCLUDES]->() } AS visits",
    { ids },
  );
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

export function discardCohortsByPrefix(db: Database, prefix: string, except: string): Promise<void> {
  return discard(db, "MATCH (node:Cohort) WHERE node.id STARTS WITH $prefix AND node.id <> $except", {
    prefix,
    except,
  });
}
