import { randomUUID } from "node:crypto";
import { membersOfCohort, saveExclusions } from "@commissure/graph-db/cohort-members";
import { saveCohort } from "@commissure/graph-db/cohorts";
import type { Database } from "@commissure/graph-db/database";
import type { ScanFacts } from "@commissure/graph-db/measurements";
import type { Cohort, Study, Visit } from "@commissure/graph-db/model";
import { findStudies } from "@commissure/graph-db/studies";
import { currentQualityRun, readFlags } from "../analyses/quality/results.ts";
import { catalogued, cataloguedFacts, cataloguedVisits } from "../data/catalogue.ts";
import { RequestError } from "../errors.ts";
import type { Criteria, QualityFlag } from "./criteria.ts";
import { limitsLength } from "./limits.ts";
import { selectVisits } from "./rules.ts";
import type { Selection } from "./selection.ts";

/** A saved cohort's `selection`. Who was lost at each step is kept as relationships, and no id is kept here. */
export type StoredSelection = {
  criteria: Omit<Criteria, "withoutParticipants">;
  steps: string[];
  notes: string[];
};

const LONGEST_NAME = 100;

async function fromEach<Item>(
  studies: Study[],
  read: (study: Study) => Promise<readonly Item[]>,
): Promise<Item[]> {
  return (await Promise.all(studies.map(read))).flat();
}

async function flaggedVisits(
  db: Database,
  studies: Study[],
  wanted: QualityFlag[],
  facts: ScanFacts[],
): Promise<Map<QualityFlag, Set<string>>> {
  const needsCheck = wanted.some((flag) => flag !== "missing-regions");
  const flags = await fromEach(needsCheck ? studies : [], async ({ id, name }) => {
    const runId = await currentQualityRun(db, id);
    if (runId) return readFlags(db, runId);
    throw new RequestError(
      `Duplicates and outliers come from the quality check, and "${name}" has had none since its last import. Run the analysis "quality" on that study first.`,
    );
  });
  const having = (flag: QualityFlag): { visitId: string }[] =>
    flag === "missing-regions"
      ? facts.filter((fact) => fact.missesRegions)
      : flags.filter((raised) => raised.flag === flag);
  return new Map(wanted.map((flag) => [flag, new Set(having(flag).map(({ visitId }) => visitId))]));
}

/** Applies criteria to the studies as they are now, and stores nothing. */
export async function previewCohort(db: Database, criteria: Criteria): Promise<Selection> {
  const studies = await findStudies(db, criteria.studyIds);
  if (studies.length === 0) throw new RequestError("Choose at least one study.");
  const visits = await fromEach(studies, ({ id }) => cataloguedVisits(db, id));
  const needsFacts =
    limitsLength({ studies, visits }, criteria.minFrames) ||
    criteria.withoutFlags.includes("missing-regions");
  const facts = await fromEach(needsFacts ? studies : [], ({ id }) => cataloguedFacts(db, id));
  const flagged = await flaggedVisits(db, studies, criteria.withoutFlags, facts);
  return selectVisits(
    { studies, visits, facts: new Map(facts.map((fact) => [fact.visitId, fact])), flagged },
    criteria,
  );
}

/** Freezes the visits that meet the criteria now. Later imports add nobody; only a withdrawal changes it. */
export async function createCohort(db: Database, givenName: string, criteria: Criteria): Promise<Cohort> {
  const name = givenName.trim();
  if (name === "" || name.length > LONGEST_NAME)
    throw new RequestError(`A cohort's name has from 1 to ${LONGEST_NAME} characters.`);
  const { studies, steps, kept, notes } = await previewCohort(db, criteria);
  if (kept.length === 0) {
    const last = steps.findLast((step) => step.lost.length > 0);
    throw new RequestError(
      `No visit meets the criteria.${last ? ` The last were lost at "${last.label}".` : ""}`,
    );
  }
  const { withoutParticipants: _named, ...impersonal } = criteria;
  const selection: StoredSelection = { criteria: impersonal, steps: steps.map((step) => step.label), notes };
  const studyIds = studies.map((study) => study.id);
  const cohort: Cohort = {
    id: randomUUID(),
    name,
    saved: true,
    studyIds,
    selection,
    createdAt: new Date().toISOString(),
  };
  const idsOf = (visits: Visit[]): string[] => visits.map((visit) => visit.id);
  await db.transaction(async (transaction) => {
    await saveCohort(transaction, cohort, idsOf(kept));
    await saveExclusions(
      transaction,
      cohort.id,
      steps.map((step) => idsOf(step.lost)),
    );
  });
  return cohort;
}

/** A stored cohort in the form of a preview, without anyone who has since withdrawn. */
export function selectionOf(db: Database, cohort: Cohort): Promise<Selection> {
  return catalogued(
    db,
    `selection ${cohort.id}`,
    cohort.studyIds,
    () => readSelection(db, cohort),
    ({ candidates }) => candidates.length,
  );
}

async function readSelection(db: Database, cohort: Cohort): Promise<Selection> {
  const [studies, members] = await Promise.all([
    findStudies(db, cohort.studyIds),
    membersOfCohort(db, cohort.id),
  ]);
  const stepOf = new Map([...members].flatMap(([step, ids]) => ids.map((id) => [id, step] as const)));
  const candidates = (await fromEach(studies, ({ id }) => cataloguedVisits(db, id))).filter((visit) =>
    stepOf.has(visit.id),
  );
  const byStep = Map.groupBy(candidates, (visit) => stepOf.get(visit.id));
  const { steps = [], notes = [] } = (cohort.selection as StoredSelection | null) ?? {};
  return {
    studies,
    candidates,
    steps: steps.map((label, step) => ({ label, lost: byStep.get(step) ?? [] })),
    kept: byStep.get(null) ?? [],
    notes,
  };
}
