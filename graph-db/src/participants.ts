import type { Database } from "./database.ts";
import type { Participant } from "./model.ts";
import { type Page, SLICE, type Slice } from "./page.ts";

const COLUMNS = "person.id AS id, person.studyId AS studyId, person.participantId AS participantId";

export async function findParticipant(
  db: Database,
  studyId: string,
  participantId: string,
): Promise<Participant | undefined> {
  const rows = await db.read<Participant>(
    `MATCH (person:Participant {studyId: $studyId, participantId: $participantId}) RETURN ${COLUMNS}`,
    { studyId, participantId },
  );
  return rows[0];
}

export async function pageOfParticipants(
  db: Database,
  studyId: string,
  slice: Slice,
): Promise<Page<Participant>> {
  const match =
    "MATCH (person:Participant) WHERE person.studyId = $studyId AND person.participantId IS NOT NULL";
  const [items, [{ total }]] = await Promise.all([
    db.read<Participant>(`${match} RETURN ${COLUMNS} ORDER BY studyId, participantId ${SLICE}`, {
      studyId,
      ...slice,
    }),
    db.read<{ total: number }>("RETURN COUNT { (:Study {id: $studyId})-[:ENROLLED]->() } AS total", {
      studyId,
    }),
  ]);
  return { items, total };
}
