import type { Database } from "./database.ts";

/** The user agents that begin with `prefix` and are connected to the server now, besides our own. */
export async function otherClients(db: Database, prefix: string, own: string): Promise<string[]> {
  const rows = await db.read<{ userAgent: string }>(
    `CALL dbms.listConnections() YIELD userAgent WHERE userAgent STARTS WITH $prefix AND userAgent <> $own
     RETURN DISTINCT userAgent`,
    { prefix, own },
  );
  return rows.map(({ userAgent }) => userAgent);
}
