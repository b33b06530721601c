import { type ScanFacts, scanFactsOfStudy, studyRevision } from "@commissure/graph-db/cohort-members";
import type { Database } from "@commissure/graph-db/database";
import type { Visit } from "@commissure/graph-db/model";
import { visitsOfStudy } from "@commissure/graph-db/visits";
import { LRUCache } from "lru-cache";

interface Entry {
  revision: string;
  visits: Visit[];
  /** Few criteria need these, so they are read when one first does. */
  facts?: ScanFacts[];
}

const MOST_VISITS = 200_000;

/** Whole studies' visits, kept so that moving a cohort's slider does not read them again. */
const entries = new LRUCache<string, Entry>({
  maxSize: MOST_VISITS,
  sizeCalculation: ({ visits }) => visits.length + 1,
});

async function currentEntry(db: Database, studyId: string): Promise<Entry> {
  // The revision is read first, so a change in between leaves an entry that the next call replaces.
  const revision = await studyRevision(db, studyId);
  const kept = entries.get(studyId);
  if (kept?.revision === revision) return kept;
  const entry = { revision, visits: await visitsOfStudy(db, studyId) };
  entries.set(studyId, entry);
  return entry;
}

/** The visits are shared between callers, who must not change them. */
export async function cataloguedVisits(db: Database, studyId: string): Promise<readonly Visit[]> {
  return (await currentEntry(db, studyId)).visits;
}

export async function cataloguedFacts(db: Database, studyId: string): Promise<readonly ScanFacts[]> {
  const entry = await currentEntry(db, studyId);
  entry.facts ??= await scanFactsOfStudy(db, studyId);
  return entry.facts;
}
