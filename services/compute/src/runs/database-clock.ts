import type { Database } from "@commissure/graph-db/database";

/** Wraps a database to measure the wall-clock time during which any of its queries was under way. */
export function clockDatabase(db: Database): { db: Database; seconds(): number } {
  let underWay = 0;
  let since = 0;
  let total = 0;
  async function clocked<Result>(query: () => Promise<Result>): Promise<Result> {
    if (underWay++ === 0) since = performance.now();
    try {
      return await query();
    } finally {
      if (--underWay === 0) total += performance.now() - since;
    }
  }
  return {
    db: {
      read: (cypher, parameters) => clocked(() => db.read(cypher, parameters)),
      write: (cypher, parameters) => clocked(() => db.write(cypher, parameters)),
      transaction: (work) => clocked(() => db.transaction(work)),
    },
    seconds: () => total / 1000,
  };
}
