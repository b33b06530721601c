import type { Database } from "@commissure/graph-db/database";
import { type ScanFacts, scanFactsOfStudy } from "@commissure/graph-db/measurements";
import type { Visit } from "@commissure/graph-db/model";
import { studyRevision } from "@commissure/graph-db/studies";
import { visitsOfStudy } from "@commissure/graph-db/visits";
import { LRUCache } from "lru-cache";

/** What was read of whole studies, kept so that a page or a slider does not read every visit again. */

interface Entry {
  revisions: string;
  value: unknown;
  size: number;
}

/** Counted in items of lists, such as visits. */
const MOST_ITEMS = 400_000;

const entries = new LRUCache<string, Entry, () => Promise<Entry>>({
  maxSize: MOST_ITEMS,
  sizeCalculation: ({ size }) => 1 + size,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: read }) => read(),
});

/** What `read` gives, until a visit of those studies changes. Callers share the value, and must not change it. */
export async function catalogued<Value>(
  db: Database,
  key: string,
  studyIds: string[],
  read: () => Promise<Value>,
  sizeOf = (value: Value): number => (Array.isArray(value) ? value.length : 0),
): Promise<Value> {
  // The revisions are read first, so a change in between leaves an entry that the next call replaces.
  const revisions = (await Promise.all(studyIds.map((id) => studyRevision(db, id)))).join();
  const context = async (): Promise<Entry> => {
    const value = await read();
    return { revisions, value, size: sizeOf(value) };
  };
  const kept = await entries.forceFetch(key, { context });
  if (kept.revisions === revisions) return kept.value as Value;
  const fresh = await context();
  entries.set(key, fresh);
  return fresh.value as Value;
}

export function cataloguedVisits(db: Database, studyId: string): Promise<Visit[]> {
  return catalogued(db, `visits ${studyId}`, [studyId], () => visitsOfStudy(db, studyId));
}

export function cataloguedFacts(db: Database, studyId: string): Promise<ScanFacts[]> {
  return catalogued(db, `facts ${studyId}`, [studyId], () => scanFactsOfStudy(db, studyId));
}
