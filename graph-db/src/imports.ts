import { saveAtlas } from "./atlases.ts";
import type { Database } from "./database.ts";
import { StoreError } from "./errors.ts";
import type { Atlas, Measurement, Study, Visit } from "./model.ts";
import { publishNetworks } from "./networks/write.ts";
import { byId } from "./seek.ts";
import { saveStudy } from "./studies.ts";
import { discard } from "./trash.ts";
import { visitProperties } from "./visits.ts";

const VISITS_PER_QUERY = 1000;

export type StoredScan = Pick<Measurement, "id" | "visitId" | "kind" | "measure" | "derived" | "sourceFile">;

export function scansOfStudy(db: Database, studyId: string): Promise<StoredScan[]> {
  return db.read(
    `MATCH (:Study {id: $studyId})-[:ENROLLED]->()-[:ATTENDED]->(visit)-[:HAS]->(scan)
     RETURN scan.id AS id, visit.id AS visitId, scan.kind AS kind, scan.measure AS measure,
       scan.derived AS derived, scan.sourceFile AS sourceFile ORDER BY id`,
    { studyId },
  );
}

/** Saves an atlas that is new under the job, so that it goes again if the job does not finish. */
export function stageAtlas(db: Database, jobId: string, atlas: Atlas): Promise<void> {
  return db.transaction(async (transaction) => {
    const known = await transaction.read("MATCH (atlas:Atlas {id: $id}) RETURN atlas.id", { id: atlas.id });
    if (known.length > 0) return;
    await saveAtlas(transaction, atlas);
    await transaction.write(
      "MATCH (job:Job {id: $jobId}), (atlas:Atlas {id: $id}) CREATE (job)-[:STAGED]->(atlas)",
      { jobId, id: atlas.id },
    );
  });
}

/** A visit that is new or has changed, with what was staged for it. */
export interface ImportedVisit {
  visit: Visit;
  measurementIds: string[];
  /** It takes the place of the visit's earlier networks, which lack the new scan. */
  networkId?: string;
  /** True where a stored detail was replaced, which makes the runs that used the visit stale. */
  corrected: boolean;
}

async function publishBatch(transaction: Database, studyId: string, batch: ImportedVisit[]): Promise<void> {
  const rows = batch.map(({ visit, measurementIds }) => ({
    properties: visitProperties(visit),
    measurementIds,
  }));
  const [{ linked }] = await transaction.write<{ linked: number }>(
    `MATCH (study:Study {id: $studyId})
     UNWIND $rows AS row
     MERGE (person:Participant {id: row.properties.participantKey})
     ON CREATE SET person.studyId = $studyId, person.participantId = row.properties.participantId
     MERGE (person)<-[:ENROLLED]-(study)
     MERGE (visit:Visit {id: row.properties.id}) SET visit = row.properties
     MERGE (visit)<-[:ATTENDED]-(person)
     WITH visit, row UNWIND row.measurementIds AS id
     ${byId("scan", "Measurement", "id")} MATCH (scan)<-[staged:STAGED]-()
     CREATE (visit)-[:HAS]->(scan) DELETE staged
     RETURN count(*) AS linked`,
    { studyId, rows },
  );
  if (linked !== batch.reduce((count, { measurementIds }) => count + measurementIds.length, 0)) {
    throw new StoreError(
      "The study's atlas was deleted during the import. Nothing was added; import it again.",
    );
  }
  const links = batch.flatMap(({ visit, networkId }) =>
    networkId ? [{ ownerId: visit.id, networkId }] : [],
  );
  // A cohort's means and networks are out of date too, once one of its visits gains a matrix.
  const renewed = `UNWIND $links AS link ${byId("visit", "Visit", "link.ownerId")}`;
  await discard(transaction, `${renewed} MATCH (visit)-[:HAS_NETWORK]->(node)`, { links });
  await discard(
    transaction,
    `${renewed} MATCH (visit)<-[:INCLUDES]-(:Cohort)-[:HAS_NETWORK|PACKED]->(node)`,
    { links },
  );
  await publishNetworks(transaction, "Visit", links);
  await transaction.write(
    `UNWIND $ids AS id ${byId("visit", "Visit", "id")} MATCH (visit)<-[:USED]-(run)
     SET run.stale = coalesce(run.stale, 'Details of visits that it used were corrected by a later import.')`,
    { ids: batch.filter(({ corrected }) => corrected).map(({ visit }) => visit.id) },
  );
}

/** Makes an import visible: the study, its people and visits, and their staged measurements and networks. */
export async function publishImport(
  transaction: Database,
  study: Study,
  visits: ImportedVisit[],
  earlyJobIds: string[],
): Promise<void> {
  await saveStudy(transaction, study);
  await transaction.write("MATCH (:Job)-[staged:STAGED]->(:Atlas {id: $atlasId}) DELETE staged", {
    atlasId: study.atlasId,
  });
  // Imports that began before the study existed now belong to it, so that withdrawal and deletion find them.
  await transaction.write("MATCH (job:Job) WHERE job.id IN $earlyJobIds SET job.studyIds = [$studyId]", {
    studyId: study.id,
    earlyJobIds,
  });
  for (let start = 0; start < visits.length; start += VISITS_PER_QUERY) {
    await publishBatch(transaction, study.id, visits.slice(start, start + VISITS_PER_QUERY));
  }
}

/** Previews write nothing to the graph, and their own records go with their upload. */
export async function forgetJobs(db: Database, ids: string[]): Promise<void> {
  await db.write("MATCH (job:Job) WHERE job.id IN $ids DETACH DELETE job", { ids });
}
