import type { Database } from "../database.ts";
import { StoreError } from "../errors.ts";
import { initial } from "./001-initial.ts";

/** Never edit a released entry; add one. Each statement must be safe to repeat after a crash. */
const MIGRATIONS: string[][] = [initial];

export const FORMAT_VERSION = MIGRATIONS.length;

export function refuseNewerFormat(version: number, what: string): void {
  if (version > FORMAT_VERSION) {
    throw new StoreError(
      `${what} was written by a newer Commissure (format ${version}; this one reads up to ${FORMAT_VERSION}). Nothing was changed. Upgrade Commissure to open it.`,
    );
  }
}

export async function migrate(db: Database): Promise<void> {
  const [stored] = await db.read<{ version: number }>("MATCH (f:Format) RETURN f.version AS version");
  const version = stored?.version ?? 0;
  refuseNewerFormat(version, "This database");
  for (let next = version; next < FORMAT_VERSION; next++) {
    for (const statement of MIGRATIONS[next]) await db.write(statement);
    await db.write("MERGE (f:Format) SET f.version = toInteger($version)", { version: next + 1 });
  }
}
