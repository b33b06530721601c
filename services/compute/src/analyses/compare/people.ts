import type { Visit } from "@commissure/graph-db/model";
import { mean, standardDeviation } from "@commissure/science/statistics/descriptive";
import { rangeOf, sharedRange } from "@commissure/science/statistics/overlap";
import { RequestError } from "../../errors.ts";
import {
  exclude,
  FEWEST_VISITS,
  type Frame,
  isRecorded,
  namesColumn,
  withColumns,
  withMeasurements,
} from "../../models/frame.ts";
import { counted, listed } from "../../models/wording.ts";
import type { Sample } from "../analysis.ts";
import { type Check, type DraftCheck, inEach, type Side, spanOf } from "./check.ts";
import type { Parameters } from "./parameters.ts";

/** Who is compared, what is adjusted for, and the checks of age, sex and motion that decided it. */
export interface People {
  frame: Frame;
  sides: Side[];
  covariates: string[];
  checks: DraftCheck[];
}

/** In standard deviations. Smaller imbalances are what random halves show. */
const IMBALANCE = 0.25;

function sidesOf({ visits }: Frame, samples: Sample[]): Side[] {
  const rowOf = new Map(visits.map(({ id }, row) => [id, row]));
  return samples.map(({ name, visits: own }) => ({
    name,
    rows: own.flatMap(({ id }) => rowOf.get(id) ?? []),
  }));
}

function valuesOf(frame: Frame, sides: Side[], read: (visit: Visit) => number | null): number[][] {
  return sides.map(({ rows }) => rows.flatMap((row) => read(frame.visits[row]) ?? []));
}

function unbalanced(values: number[][]): boolean {
  return spanOf(values.map(mean)) > IMBALANCE * standardDeviation(values.flat());
}

/** A warning, unless every cohort has recorded the column. */
function unrecorded({ visits, studies }: Frame, sides: Side[], column: string): Check | null {
  const lacking = sides.filter(
    ({ rows }) =>
      !isRecorded(
        rows.map((row) => visits[row]),
        studies,
        column,
      ),
  );
  if (lacking.length === 0) return null;
  const detail = `Too few visits of ${listed(lacking.map(({ name }) => name))} have a recorded ${column}, so it can be neither compared nor adjusted for.`;
  return { check: column, status: "warning", detail };
}

function matchAges(
  frame: Frame,
  samples: Sample[],
  { matchAges: wanted }: Parameters,
): { frame: Frame; check: Check } {
  const sides = sidesOf(frame, samples);
  const missing = unrecorded(frame, sides, "age");
  if (missing) return { frame, check: missing };
  const ages = valuesOf(frame, sides, (visit) => visit.age);
  const ranges = ages.map(rangeOf);
  const span = (range: number[]): string => range.map((age) => age.toFixed(1)).join(" to ");
  const seen = inEach(sides, (_, at) => `${span(ranges[at])} years (mean ${mean(ages[at]).toFixed(1)})`);
  const verdict = (
    status: Check["status"],
    detail: string,
    kept = frame,
  ): { frame: Frame; check: Check } => ({ frame: kept, check: { check: "age", status, detail } });
  if (!wanted)
    return verdict(
      "warning",
      `Ages are ${seen}. They were not matched, so any difference includes the effect of age.`,
    );

  const shared = sharedRange(ranges);
  const matched = exclude(frame, ({ age }) =>
    age === null ? "No age" : (!shared || age < shared[0] || age > shared[1]) && "Outside the shared ages",
  );
  const kept = sidesOf(matched, samples);
  if (!shared || kept.some(({ rows }) => rows.length < FEWEST_VISITS)) {
    return verdict(
      "fail",
      `Ages differ and barely overlap, if at all: ${seen}. If age is the difference in question, set matchAges=false or use trajectories.`,
    );
  }
  const restriction = `Only the shared ages, ${span(shared)}, were used: ${inEach(kept, ({ rows }) => counted(rows.length, "visit"))}.`;
  const differ = unbalanced(ages) || kept.some(({ rows }, at) => rows.length < 0.9 * sides[at].rows.length);
  return verdict(
    differ ? "adjusted" : "pass",
    `Ages ${differ ? "differ" : "are alike"}: ${seen}. ${restriction}`,
    matched,
  );
}

/** Cohorts that differ in a column are accounted for only if the model has it. */
function imbalance(column: string, seen: string, adjusted: boolean): DraftCheck {
  if (adjusted)
    return { check: column, status: "adjusted", detail: seen, adjustment: "The model adjusts for it." };
  const detail = `${seen} It was not adjusted for, so any difference includes the effect of ${column}.`;
  return { check: column, status: "warning", detail };
}

/** A shared range does not make the means alike, so ages are checked again on the visits that are compared. */
function ageBalance(matching: Check, frame: Frame, sides: Side[], adjusted: boolean): DraftCheck {
  if (matching.status === "fail" || matching.status === "warning") return matching;
  const ages = valuesOf(frame, sides, (visit) => visit.age);
  if (!unbalanced(ages)) return matching;
  const means = inEach(sides, (_, at) => mean(ages[at]).toFixed(1));
  return imbalance(
    "age",
    `${matching.detail} Among the visits compared, mean age differs: ${means}.`,
    adjusted,
  );
}

function balance(frame: Frame, sides: Side[], column: "sex" | "motion", adjusted: boolean): DraftCheck {
  const read = {
    sex: ({ sex }: Visit) => (sex === null ? null : Number(sex === "female")),
    motion: ({ motion }: Visit) => motion,
  }[column];
  const values = valuesOf(frame, sides, read);
  const seen = inEach(sides, (_, at) =>
    column === "sex"
      ? `${Math.round(100 * mean(values[at]))}% female`
      : `${mean(values[at]).toFixed(2)} mm on average`,
  );
  if (!unbalanced(values)) return { check: column, status: "pass", detail: `Alike: ${seen}.` };
  return imbalance(column, `The cohorts differ: ${seen}.`, adjusted);
}

export function choosePeople(
  pooled: Omit<Frame, "excluded">,
  samples: Sample[],
  settings: Parameters,
): People {
  const memberships = Map.groupBy(
    samples.flatMap(({ visits }) => visits),
    ({ id }) => id,
  );
  const available = exclude(
    withMeasurements(pooled, [settings.modality]),
    ({ id }) => memberships.get(id)?.length !== 1 && "In more than one cohort",
  );
  const requireEnough = (frame: Frame): Side[] => {
    const sides = sidesOf(frame, samples);
    const small = sides.find(({ rows }) => rows.length < FEWEST_VISITS);
    if (!small) return sides;
    throw new RequestError(
      `${small.name} has ${counted(small.rows.length, "usable visit")} of its own with ${settings.modality.toUpperCase()}, and a comparison needs ${FEWEST_VISITS}. Visits that are in two cohorts, or lack a covariate, are left out.`,
    );
  };
  requireEnough(available);
  const { frame: matched, check: age } = matchAges(available, samples, settings);
  const matchedSides = sidesOf(matched, samples);
  // Cohorts that were chosen by sex are compared for that very difference.
  const sexes = matchedSides.map(({ rows }) => new Set(rows.flatMap((row) => matched.visits[row].sex ?? [])));
  const bySex = sexes.some((own) => own.isDisjointFrom(sexes[0]));
  const usual = [...(settings.matchAges ? ["age"] : []), ...(bySex ? [] : ["sex"]), "motion"];
  const covariates =
    settings.covariates?.filter((column) => !namesColumn(column, "site")) ??
    usual.filter((column) => !unrecorded(matched, matchedSides, column));
  const frame = withColumns(matched, covariates);
  const sides = requireEnough(frame);
  const inModel = (column: string): boolean => covariates.some((name) => namesColumn(name, column));
  const others = (["sex", "motion"] as const).map(
    (column) => unrecorded(frame, sides, column) ?? balance(frame, sides, column, inModel(column)),
  );
  return { frame, sides, covariates, checks: [ageBalance(age, frame, sides, inModel("age")), ...others] };
}
