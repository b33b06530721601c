import type { Database } from "@commissure/graph-db/database";
import type { Study, Visit } from "@commissure/graph-db/model";
import { mean } from "@commissure/science/statistics/descriptive";
import type { AnalysisResult, Exclusion, Sample } from "../analyses/analysis.ts";
import { cataloguedFacts } from "../data/catalogue.ts";
import { counted, listed } from "../models/wording.ts";
import { USUAL_MOTION_LIMIT } from "./criteria.ts";
import { limitsLength, scanLimits } from "./limits.ts";
import { applyRules } from "./selection.ts";

/** What a cohort's default limits make of a whole study. */
export interface Screening {
  kept: Visit[];
  excluded: Exclusion[];
  /** They name no participant. */
  notes: string[];
  /** What the visits that stay have in common, such as "Motion is at most 0.2 mm". */
  limits: string[];
}

/** A mean of fewer ages would tell of individuals, who might withdraw. */
const FEWEST_FOR_MEAN = 5;

const lowerFirst = (text: string): string => text[0].toLowerCase() + text.slice(1);

/** Children move more, so the limits shift a sample's age. */
function agesSentence(lost: Visit[], kept: Visit[]): string {
  const ages = [lost, kept].map((visits) => visits.flatMap(({ age }) => age ?? []));
  if (ages.some(({ length }) => length < FEWEST_FOR_MEAN)) return "";
  const [theirs, others] = ages.map((own) => mean(own).toFixed(1));
  return ` Their mean age is ${theirs} years, against ${others} for the rest.`;
}

function lossNote({ name }: Study, { kept, excluded }: Pick<Screening, "kept" | "excluded">): string {
  const reasons = [...Map.groupBy(excluded, ({ reason }) => reason)].map(
    ([reason, { length }]) => `${length} where ${lowerFirst(reason)}`,
  );
  const ages = agesSentence(
    excluded.map(({ visit }) => visit),
    kept,
  );
  return `Of ${counted(kept.length + excluded.length, "visit")} in ${name}, the usual limits left out ${listed(reasons)}.${ages} For other limits, analyse a cohort.`;
}

/** Applies a cohort's default limits to some or all of a study's visits. */
export async function screenStudy(db: Database, study: Study, visits: Visit[]): Promise<Screening> {
  const scans = { studies: [study], visits };
  const facts = limitsLength(scans, null) ? await cataloguedFacts(db, study.id) : [];
  const { rules, notes } = scanLimits(
    { ...scans, facts: new Map(facts.map((fact) => [fact.visitId, fact])) },
    { maxMotion: USUAL_MOTION_LIMIT, minFrames: null },
  );
  const { steps, kept } = applyRules(visits, rules);
  const excluded = rules.flatMap(({ label, reason }) =>
    (steps.find((step) => step.label === label)?.lost ?? []).map((visit) => ({ visit, reason })),
  );
  return {
    kept,
    excluded,
    notes: excluded.length > 0 ? [lossNote(study, { kept, excluded }), ...notes] : notes,
    limits: steps.map(({ label }) => lowerFirst(label)),
  };
}

function screeningMethods(name: string, { limits, excluded }: Screening): string[] {
  if (limits.length === 0) return [];
  const meaning = limits.some((limit) => limit.startsWith("motion"))
    ? ", with motion as mean framewise displacement"
    : "";
  return [
    `A visit of ${name} was eligible if ${listed(limits).replaceAll(" is ", " was ")}${meaning}; ${excluded.length} failed this.`,
  ];
}

function cohortMethods({ name, studies, visits, flow = [] }: Sample): string[] {
  if (flow.length === 0) return [];
  const criteria = flow.map(({ label, lost }) => `"${label}" (${lost} lost)`);
  const from = listed(studies.map((study) => study.name));
  return [
    `The ${counted(visits.length, "visit")} of the cohort ${name} were chosen from ${from} by these criteria, in order: ${criteria.join("; ")}.`,
  ];
}

/** Adds to a run's account who was left out before the analysis saw its samples, and why. */
export function withScreening(result: AnalysisResult, samples: Sample[]): AnalysisResult {
  // A cohort beside its study may let a visit in after all.
  const admitted = new Set(samples.flatMap(({ visits }) => visits.map(({ id }) => id)));
  const lost = samples.flatMap(({ screening }) => screening?.excluded ?? []);
  const methods = samples.flatMap((sample) =>
    sample.screening ? screeningMethods(sample.name, sample.screening) : cohortMethods(sample),
  );
  return {
    ...result,
    notes: [...result.notes, ...samples.flatMap(({ screening }) => screening?.notes ?? [])],
    methods: [...methods, result.methods].join(" "),
    excluded: [...lost.filter(({ visit }) => !admitted.has(visit.id)), ...result.excluded],
  };
}
