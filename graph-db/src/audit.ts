import { randomUUID } from "node:crypto";
import type { Database } from "./database.ts";
import { type Page, SLICE, type Slice } from "./page.ts";

export interface AuditEntry {
  at: string;
  /** The token's name. */
  actor: string;
  action: string;
  /** The study, cohort, run or token concerned. Never a participant. */
  subject: string;
}

export async function recordAudit(db: Database, entry: Omit<AuditEntry, "at">): Promise<void> {
  await db.write("MERGE (entry:AuditEntry {id: $entry.id}) SET entry = $entry", {
    entry: { ...entry, id: randomUUID(), at: new Date().toISOString() },
  });
}

/** Newest first. */
export async function pageOfAudit(db: Database, slice: Slice): Promise<Page<AuditEntry>> {
  const [items, [{ total }]] = await Promise.all([
    db.read<AuditEntry>(
      `MATCH (entry:AuditEntry)
       RETURN entry.at AS at, entry.actor AS actor, entry.action AS action, entry.subject AS subject
       ORDER BY at DESC, entry.id ${SLICE}`,
      { ...slice },
    ),
    db.read<{ total: number }>("MATCH (entry:AuditEntry) RETURN count(entry) AS total"),
  ]);
  return { items, total };
}
