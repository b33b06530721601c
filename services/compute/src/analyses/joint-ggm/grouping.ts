import type { Phenotype } from "@commissure/graph-db/model";
import type { VisitColumn } from "../../data/columns.ts";
import { RequestError } from "../../errors.ts";
import { MOST_GROUPS, type Parameters } from "./parameters.ts";

export interface GroupDefinition {
  label: string;
  /** Included. Null for a group that is one value. */
  lower: number | null;
  /** Not included. */
  upper: number | null;
}

export interface Grouping {
  column: string;
  ordered: boolean;
  groups: GroupDefinition[];
  /** −1 for a value outside all groups. */
  groupOf(value: Phenotype): number;
}

const PAPER_AGES = [8, 12, 14, 16, 18, 23];
const DEFAULT_GROUPS = 5;
/** Groups that nobody chose are made no smaller than this. */
const COMFORTABLE_SIZE = 15;
/** A numeric column with no more values than this holds stages or codes. */
const MOST_CODES = 10;

function byBins(edges: number[]): Pick<Grouping, "groups" | "groupOf"> {
  const groups = edges
    .slice(1)
    .map((upper, k) => ({ label: `${edges[k]} to <${upper}`, lower: edges[k], upper }));
  return {
    groups,
    groupOf: (value) => groups.findIndex(({ lower, upper }) => +value >= lower && +value < upper),
  };
}

function byLevels(levels: string[]): Pick<Grouping, "groups" | "groupOf"> {
  return {
    groups: levels.map((label) => ({ label, lower: null, upper: null })),
    groupOf: (value) => levels.indexOf(String(value)),
  };
}

function suitsPaperAges(ages: number[]): boolean {
  const bins = ages.map(byBins(PAPER_AGES).groupOf);
  const counts = PAPER_AGES.slice(1).map((_, k) => bins.filter((bin) => bin === k).length);
  return (
    Math.min(...counts) >= COMFORTABLE_SIZE && bins.filter((bin) => bin >= 0).length >= 0.8 * ages.length
  );
}

/** Quantiles, rounded to about a hundredth of the range so that the labels stay readable. */
function equalBins(sorted: number[]): number[] {
  const count = Math.max(2, Math.min(DEFAULT_GROUPS, Math.floor(sorted.length / COMFORTABLE_SIZE)));
  const highest = sorted[sorted.length - 1];
  const unit = 10 ** Math.floor(Math.log10((highest - sorted[0]) / 30));
  const roundDown = (value: number): number =>
    Number((Math.floor(value / unit + 1e-9) * unit).toPrecision(12));
  const cuts = Array.from({ length: count }, (_, k) =>
    roundDown(sorted[Math.floor((k * sorted.length) / count)]),
  );
  return [...new Set([...cuts, roundDown(highest + unit)])];
}

function defaultGroups(
  { name, numeric }: VisitColumn,
  present: Phenotype[],
): Pick<Grouping, "groups" | "groupOf"> {
  if (!numeric) {
    const levels = [...new Set(present.map(String))].sort(new Intl.Collator("en", { numeric: true }).compare);
    if (levels.length <= MOST_GROUPS) return byLevels(levels);
    throw new RequestError(
      `The column "${name}" holds text with ${levels.length} different values, and ${MOST_GROUPS} groups is the limit. Choose another column, or name the groups with levels.`,
    );
  }
  const sorted = (present as number[]).toSorted((a, b) => a - b);
  if (name === "age" && suitsPaperAges(sorted)) return byBins(PAPER_AGES);
  const distinct = [...new Set(sorted)];
  return distinct.length <= MOST_CODES ? byLevels(distinct.map(String)) : byBins(equalBins(sorted));
}

/** Whole numbers may be codes, such as diagnoses, whose order means nothing. */
function isQuantity({ name, numeric }: VisitColumn, groups: GroupDefinition[]): boolean {
  return numeric && (name === "age" || groups.some(({ label }) => !Number.isInteger(Number(label))));
}

export function defineGroups(
  column: VisitColumn,
  given: Pick<Parameters, "bins" | "levels" | "ordered" | "lateOnset">,
): Grouping {
  const { bins, levels, lateOnset } = given;
  const present = column.values.filter((value) => value !== null);
  if (present.length === 0) {
    throw new RequestError(`Nobody has a value for "${column.name}". Set groupBy to another column.`);
  }
  if (bins && levels) throw new RequestError("Give either bins or levels, not both.");
  if (bins && !column.numeric) {
    throw new RequestError(`Bins need numbers, but the column "${column.name}" holds text. Leave bins out.`);
  }
  const chosen = bins ? byBins(bins) : levels && byLevels(levels);
  const { groups, groupOf } = chosen ?? defaultGroups(column, present);
  const ordered = given.ordered ?? (lateOnset !== undefined || isQuantity(column, groups));
  return { column: column.name, ordered, groups, groupOf };
}
