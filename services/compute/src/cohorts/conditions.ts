import type { Phenotype, Study, Visit } from "@commissure/graph-db/model";
import { type VisitColumn, visitColumn } from "../data/columns.ts";
import { RequestError } from "../errors.ts";
import type { Condition } from "./criteria.ts";
import type { Rule } from "./selection.ts";

const BOUNDS = [
  ["atLeast", "at least", (value: number, bound: number) => value >= bound],
  ["above", "above", (value: number, bound: number) => value > bound],
  ["atMost", "at most", (value: number, bound: number) => value <= bound],
  ["below", "below", (value: number, bound: number) => value < bound],
] as const;

const LEVELS_NAMED = 20;

/** Having no value is a step of its own, so that the flow tells it from having the wrong one. */
export function conditionRules(condition: Condition, visits: Visit[], studies: Study[]): Rule[] {
  const column = visitColumn(visits, studies, condition.column.trim());
  const values = new Map(visits.map((visit, row) => [visit, column.values[row]]));
  const tests: [words: string, passes: (value: Phenotype) => boolean][] = [];
  for (const [key, words, holds] of BOUNDS) {
    const bound = condition[key] ?? null;
    if (bound === null) continue;
    if (!column.numeric) {
      throw new RequestError(
        `The column "${column.name}" holds text, so it cannot be ${words} ${bound}. Name its values instead.`,
      );
    }
    tests.push([`${words} ${bound}`, (value) => holds(value as number, bound)]);
  }
  for (const [wanted, isIn] of [
    [condition.oneOf, true],
    [condition.noneOf, false],
  ] as const) {
    if (!wanted) continue;
    const levels = new Set(wanted.flatMap((text) => levelsMeantBy(text, column)));
    tests.push([
      `${isIn ? "" : "not "}${wanted.join(" or ") || "nothing"}`,
      (value) => levels.has(value) === isIn,
    ]);
  }
  const known: Rule = {
    label: `${column.name} is known`,
    keeps: (visit) => values.get(visit) !== null,
    onlyIfUsed: tests.length > 0,
  };
  if (tests.length === 0) return [known];
  const label = `${column.name} is ${tests.map(([words]) => words).join(" and ")}`;
  return [
    known,
    { label, keeps: (visit) => tests.every(([, passes]) => passes(values.get(visit) as Phenotype)) },
  ];
}

/** A mistyped value would quietly keep or lose everyone, so a value that nobody has is refused. */
function levelsMeantBy(text: string, column: VisitColumn): Phenotype[] {
  const plain = (value: string): string => value.trim().toLowerCase();
  const levels = [...new Set(column.values)].filter((value) => value !== null);
  const meant = levels.filter((level) => {
    if (typeof level === "number") return text.trim() !== "" && level === Number(text);
    // Across studies a site is written `STUDY: SITE`, and the site's own name finds it too.
    return (
      plain(level) === plain(text) || (column.name === "site" && plain(level).endsWith(`: ${plain(text)}`))
    );
  });
  if (meant.length > 0) return meant;
  const known = levels.length <= LEVELS_NAMED ? ` Its values are: ${levels.sort().join(", ")}.` : "";
  throw new RequestError(`No visit has "${text}" in the column "${column.name}".${known}`);
}
