import {
  type Change,
  NEUTRAL_NAMES,
  ORDERED_PATTERNS,
  type Pattern,
  patternOf,
  UNORDERED_PATTERNS,
} from "@commissure/science/joint-ggm/changes/change";
import type { Grouping } from "./grouping.ts";

/** In years: where a late onset may lie, and where the groups must end, for the paper's names to be true. */
const LATE_PUBERTY = { from: 12, to: 21 };
const OLDEST = 30;

function isAdolescence({ column, groups }: Grouping, firstLate: number): boolean {
  const last = groups.length - 1;
  const startOf = (k: number): number => groups[k].lower ?? Number(groups[k].label);
  const onset = startOf(Math.min(firstLate, last));
  const end = groups[last].upper ?? startOf(last);
  return column === "age" && onset >= LATE_PUBERTY.from && onset <= LATE_PUBERTY.to && end <= OLDEST;
}

/** The patterns that these groups can show. A user who sets `lateOnset` has placed late puberty among them. */
export function patternScheme(
  grouping: Grouping,
  lateOnset?: number,
): { patterns: Pattern[]; classify: (change: Change) => Pattern } {
  const { ordered, groups } = grouping;
  // The fourth of five groups, as in the paper, and the same place among more or fewer.
  const firstLate = (lateOnset ?? Math.floor(groups.length / 2) + 2) - 1;
  const renamed: Partial<Record<Pattern, Pattern>> =
    lateOnset !== undefined || isAdolescence(grouping, firstLate) ? {} : NEUTRAL_NAMES;
  const named = (pattern: Pattern): Pattern => renamed[pattern] ?? pattern;
  return {
    patterns: (ordered ? ORDERED_PATTERNS : UNORDERED_PATTERNS).map(named),
    classify: (change) => named(patternOf(change, groups.length, ordered, firstLate)),
  };
}
