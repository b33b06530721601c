import type { Phenotype, Study, Visit } from "@commissure/graph-db/model";
import { mean, quantileOfSorted, standardDeviation } from "@commissure/science/statistics/descriptive";
import { visitColumn } from "../data/columns.ts";
import { RequestError } from "../errors.ts";
import type { Selection } from "./selection.ts";

export interface NumberSummary {
  count: number;
  mean: number;
  sd: number | null;
  min: number;
  median: number;
  max: number;
}

export interface LevelCount {
  /** Null counts those without a value. */
  value: string | null;
  count: number;
}

/** Who a set of visits are. Sex and site count people; age and motion describe visits. */
export interface Profile {
  name: string;
  visitCount: number;
  participantCount: number;
  age: NumberSummary | null;
  motion: NumberSummary | null;
  sexes: LevelCount[];
  sites: LevelCount[];
}

const MOST_GROUPS = 100;

export function summarise(values: (Phenotype | null)[]): NumberSummary | null {
  const sorted = Float64Array.from(values.filter((value) => typeof value === "number")).sort();
  if (sorted.length === 0) return null;
  return {
    count: sorted.length,
    mean: mean(sorted),
    sd: sorted.length > 1 ? standardDeviation(sorted) : null,
    min: sorted[0],
    median: quantileOfSorted(sorted, 0.5),
    max: sorted[sorted.length - 1],
  };
}

const collator = new Intl.Collator("en", { numeric: true });

/** Numbers by size and text alphabetically, with the missing last. */
export function compareLevels(a: Phenotype | null, b: Phenotype | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
}

export function countPeople(visits: Visit[]): number {
  return new Set(visits.map((visit) => visit.participantKey)).size;
}

function visitsByLevel(visits: Visit[], values: (Phenotype | null)[]): [Phenotype | null, Visit[]][] {
  return [...Map.groupBy(visits, (_, row) => values[row])].sort(([a], [b]) => compareLevels(a, b));
}

export function profileOf(name: string, visits: Visit[], studies: Study[]): Profile {
  const peopleBy = (column: string): LevelCount[] =>
    visitsByLevel(visits, visitColumn(visits, studies, column).values).map(([value, theirs]) => ({
      value: value as string | null,
      count: countPeople(theirs),
    }));
  return {
    name,
    visitCount: visits.length,
    participantCount: countPeople(visits),
    age: summarise(visits.map((visit) => visit.age)),
    motion: summarise(visits.map((visit) => visit.motion)),
    sexes: peopleBy("sex"),
    sites: peopleBy("site"),
  };
}

/** A profile for each value of a column, then one of everyone. */
export function demographics({ candidates, kept, studies }: Selection, groupBy: string): Profile[] {
  const everyone = profileOf("All", kept, studies);
  if (candidates.length === 0) return [everyone];
  // Looked up among all the candidates, since the column may be empty for those who are left.
  const { name, values } = visitColumn([...kept, ...candidates], studies, groupBy);
  const groups = visitsByLevel(kept, values);
  if (groups.length > MOST_GROUPS) {
    throw new RequestError(
      `"${name}" has ${groups.length} values. Group by a column with at most ${MOST_GROUPS}.`,
    );
  }
  return [
    ...groups.map(([value, visits]) => profileOf(String(value ?? "Unknown"), visits, studies)),
    everyone,
  ];
}

export interface FlowStep {
  label: string;
  remainingVisits: number;
  remainingParticipants: number;
  lost: Profile;
}

export function exclusionFlow({ steps, kept, studies }: Selection): FlowStep[] {
  return steps.map(({ label, lost }, at) => {
    const remaining = kept.concat(...steps.slice(at + 1).map((later) => later.lost));
    return {
      label,
      remainingVisits: remaining.length,
      remainingParticipants: countPeople(remaining),
      lost: profileOf(label, lost, studies),
    };
  });
}
