import { randomUUID } from "node:crypto";
import { Encoder } from "cbor-x";
import { asStoredBytes } from "./bytes.ts";
import type { Database } from "./database.ts";
import type { Json } from "./model.ts";
import { discard } from "./trash.ts";

/** A dense result of a job, packed as CBOR with RFC 8746 typed arrays. Its value never changes under its id. */
export interface Artifact {
  id: string;
  jobId: string;
  kind: "table" | "value";
  name: string;
  /** What a listing shows without loading the value. */
  outline: Json;
}

export interface ArtifactDraft extends Pick<Artifact, "kind" | "name" | "outline"> {
  value: unknown;
}

const PART_BYTES = 4 * 2 ** 20;

const cbor = new Encoder({ useRecords: false, variableMapSize: true, tagUint8Array: true });

async function writeArtifacts(
  db: Database,
  link: "STAGED" | "PRODUCED",
  jobId: string,
  drafts: ArtifactDraft[],
): Promise<void> {
  let batch: object[] = [];
  let batchBytes = 0;
  const flush = async (): Promise<void> => {
    await db.write(
      `MATCH (job:Job {id: $jobId}) UNWIND $batch AS part
       MERGE (artifact:Artifact {id: part.artifact.id}) SET artifact = part.artifact
       MERGE (job)-[:${link}]->(artifact)
       MERGE (artifact)-[:PACKED]->(payload:Payload {position: toInteger(part.position)})
       SET payload.bytes = part.bytes`,
      { jobId, batch },
    );
    batch = [];
    batchBytes = 0;
  };
  for (const { kind, name, outline, value } of drafts) {
    const artifact = { id: randomUUID(), kind, name, outline: JSON.stringify(outline) };
    const packed = asStoredBytes(cbor.encode(value));
    for (let position = 0; position * PART_BYTES < packed.length; position++) {
      const bytes = packed.subarray(position * PART_BYTES, (position + 1) * PART_BYTES);
      batch.push({ artifact, position, bytes });
      batchBytes += bytes.length;
      if (batchBytes >= PART_BYTES) await flush();
    }
  }
  if (batch.length > 0) await flush();
}

export function stageArtifacts(db: Database, jobId: string, drafts: ArtifactDraft[]): Promise<void> {
  return writeArtifacts(db, "STAGED", jobId, drafts);
}

export function replaceArtifact(db: Database, old: Artifact, draft: ArtifactDraft): Promise<void> {
  return db.transaction(async (transaction) => {
    await discard(transaction, "MATCH (:Job {id: $jobId})-[:PRODUCED]->(node {kind: $kind, name: $name})", {
      ...old,
    });
    await writeArtifacts(transaction, "PRODUCED", old.jobId, [draft]);
  });
}

export async function artifactsOf(db: Database, jobIds: readonly string[]): Promise<Artifact[]> {
  const rows = await db.read<Omit<Artifact, "outline"> & { outline: string }>(
    `MATCH (job:Job)-[:PRODUCED]->(artifact:Artifact) WHERE job.id IN $jobIds
     RETURN artifact.id AS id, job.id AS jobId, artifact.kind AS kind, artifact.name AS name,
       artifact.outline AS outline ORDER BY name`,
    { jobIds },
  );
  return rows.map((row) => ({ ...row, outline: JSON.parse(row.outline) }));
}

export async function readArtifact<Value>(
  db: Database,
  id: string,
): Promise<{ value: Value; bytes: number }> {
  const parts = await db.read<{ bytes: Int8Array }>(
    "MATCH (:Artifact {id: $id})-[:PACKED]->(payload) RETURN payload.bytes AS bytes ORDER BY payload.position",
    { id },
  );
  const packed = Buffer.concat(
    parts.map(({ bytes }) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)),
  );
  return { value: cbor.decode(packed), bytes: packed.length };
}
