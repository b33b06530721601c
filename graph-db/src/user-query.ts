import { isNode, isPath, isRelationship, Neo4jError } from "neo4j-driver";
import type { Database } from "./database.ts";
import { StoreError } from "./errors.ts";
import type { Json } from "./model.ts";

function toJson(value: unknown): Json {
  if (value === null || typeof value !== "object") return value as Json;
  if (Array.isArray(value)) return value.map(toJson);
  if (value instanceof Int8Array)
    return Buffer.from(value.buffer, value.byteOffset, value.length).toString("base64");
  if (isNode(value)) return { labels: value.labels, properties: toJson(value.properties) };
  if (isRelationship(value)) return { type: value.type, properties: toJson(value.properties) };
  if (isPath(value))
    return toJson([value.start, ...value.segments.flatMap((step) => [step.relationship, step.end])]);
  // What is left besides plain maps are dates, durations and points, which print themselves.
  if (Object.getPrototypeOf(value) !== Object.prototype) return String(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toJson(inner)]));
}

/** Runs the owner's own Cypher. A read transaction refuses writes, so a typo cannot damage results. */
export async function runUserQuery(
  db: Database,
  cypher: string,
  parameters: Record<string, unknown>,
): Promise<Json[]> {
  try {
    return (await db.read(cypher, parameters)).map(toJson);
  } catch (error) {
    if (!(error instanceof Neo4jError)) throw error;
    const isWrite = error.code === "Neo.ClientError.Statement.AccessMode";
    throw new StoreError(
      isWrite ? "Cypher queries here can only read. Change data through the API." : error.message,
    );
  }
}
