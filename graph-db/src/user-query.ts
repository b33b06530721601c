import { int, isNode, isPath, isRelationship, Neo4jError } from "neo4j-driver";
import type { Connection } from "./database.ts";
import { StoreError } from "./errors.ts";
import type { Json } from "./model.ts";

/** The whole answer is held in memory, and one careless MATCH would reach every matrix. */
const MOST_MEGABYTES = 100;
const MOST_SECONDS = 300;

/** The driver sends every number as a float, which `LIMIT $n` and `list[$i]` refuse. */
function withIntegers(value: unknown): unknown {
  if (Number.isSafeInteger(value)) return int(value as number);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(withIntegers);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withIntegers(inner)]));
}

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
  db: Connection,
  cypher: string,
  parameters: Record<string, unknown>,
): Promise<Json[]> {
  try {
    const rows: Json[] = [];
    let size = 0;
    for await (const record of db.stream(
      cypher,
      withIntegers(parameters) as typeof parameters,
      MOST_SECONDS,
    )) {
      const row = toJson(record);
      size += JSON.stringify(row).length;
      if (size > MOST_MEGABYTES * 2 ** 20)
        throw new StoreError(
          `The answer is larger than ${MOST_MEGABYTES} MB. Add a LIMIT, or export the data.`,
        );
      rows.push(row);
    }
    return rows;
  } catch (error) {
    if (!(error instanceof Neo4jError)) throw error;
    const isWrite = error.code === "Neo.ClientError.Statement.AccessMode";
    throw new StoreError(
      isWrite ? "Cypher queries here can only read. Change data through the API." : error.message,
    );
  }
}
