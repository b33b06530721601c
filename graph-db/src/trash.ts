import type { Database } from "./database.ts";

/** Relationships to parts that cannot outlive their owner. */
const OWNS = "ENROLLED|ATTENDED|HAS|HAS_MEASURES|HAS_NETWORK|HAS_REGION|LEARNED|PRODUCED|STAGED";
const OWNS_LEAVES = "HAS_NODE|PACKED";

/** Roughly how many records deleting `node` touches. A payload is many. */
const COST = `2 * COUNT { (node)--() } + coalesce(node.edgeCount, 0) + 1000 * COUNT { (node)-[:PACKED]->() }`;
const BATCH = { nodes: 500, cost: 50_000 };

/**
 * Hides whatever `match` binds to `node`, by swapping its labels for `Trash`. That is quick enough for any
 * transaction, and `emptyTrash` deletes it with all that it owns, even after a crash.
 */
export async function discard(
  db: Database,
  match: string,
  parameters: Record<string, unknown>,
): Promise<void> {
  await db.write(`${match} WITH DISTINCT node REMOVE node:$(labels(node)) SET node:Trash`, parameters);
}

export async function emptyTrash(db: Database): Promise<void> {
  const [{ waiting }] = await db.read<{ waiting: number }>("MATCH (n:Trash) RETURN count(n) AS waiting");
  for (let deleted = waiting; deleted > 0; ) {
    [{ deleted }] = await db.write<{ deleted: number }>(
      // The lock makes callers take turns; two of them would pick the same nodes.
      `MATCH (turn:Format) SET turn.lock = true REMOVE turn.lock WITH count(turn) AS locked
       MATCH (node:Trash) WITH node LIMIT ${BATCH.nodes}
       WITH collect(node) AS nodes, collect(${COST}) AS costs
       WITH nodes, reduce(taken = {count: 0, cost: 0}, cost IN costs | CASE WHEN taken.cost < ${BATCH.cost}
         THEN {count: taken.count + 1, cost: taken.cost + cost} ELSE taken END) AS taken
       UNWIND nodes[..taken.count] AS node
       CALL (node) { MATCH (node)-[:${OWNS}]->(part) REMOVE part:$(labels(part)) SET part:Trash }
       CALL (node) { MATCH (node)-[:${OWNS_LEAVES}]->(leaf) DETACH DELETE leaf }
       DETACH DELETE node
       RETURN count(*) AS deleted`,
    );
  }
}

/** Deletes whatever `match` binds to `node`, and all that it owns, in this very transaction. For small things. */
export async function erase(db: Database, match: string, parameters: Record<string, unknown>): Promise<void> {
  await db.write(
    `${match} MATCH (node)-[:${OWNS}|${OWNS_LEAVES}*0..]->(part) WITH DISTINCT part DETACH DELETE part`,
    parameters,
  );
}
