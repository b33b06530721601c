import { DataError } from "../errors.ts";
import { mean } from "../statistics/descriptive.ts";
import {
  type DesignColumn,
  levelsOf,
  multiplyColumns,
  termColumns,
  type Variable,
} from "../statistics/design.ts";
import { defaultSplineDf, splineColumns, splineKnots } from "../statistics/spline.ts";

export interface Factor {
  column: string;
  form: "plain" | "factor" | "spline" | "square";
}

/** A main effect, or with several factors their interaction. */
export type Term = Factor[];

const FACTOR = /^(?:(?<form>factor|spline)\(\s*(?<inner>.+?)\s*\)|(?<base>.+?)\s*\^\s*2|(?<plain>.+))$/;

/** Splits at a sign, except inside backticks. */
function splitAt(text: string, sign: string): string[] {
  return text.split(new RegExp(`\\${sign}(?=(?:[^\`]*\`[^\`]*\`)*[^\`]*$)`)).map((part) => part.trim());
}

function parseFactor(text: string): Factor {
  const parts = FACTOR.exec(text)?.groups;
  if (!parts) throw new DataError('The model has an empty term. Write it like "age + sex + age:sex".');
  const column = (parts.inner ?? parts.base ?? parts.plain).replace(/^`(.*)`$/, "$1");
  return { column, form: (parts.form as Factor["form"]) ?? (parts.base ? "square" : "plain") };
}

export function termName(term: Term): string {
  const name = ({ column, form }: Factor): string =>
    ({ plain: column, factor: `factor(${column})`, spline: `spline(${column})`, square: `${column}^2` })[
      form
    ];
  return term.map(name).join(":");
}

export function sameTerm(a: Term, b: Term): boolean {
  const key = (term: Term): string => termName(term.toSorted((x, y) => x.column.localeCompare(y.column)));
  return key(a) === key(b);
}

/**
 * Reads a model such as `age * sex + spline(motion) + factor(dx)`. An interaction brings its main effects and
 * a square its line, because without them its test would depend on where zero lies.
 */
export function parseFormula(formula: string): Term[] {
  const terms: Term[] = [];
  const add = (term: Term): void => {
    if (term.length === 0 || terms.some((known) => sameTerm(known, term))) return;
    for (let at = term.length - 1; at >= 0; at--) {
      add(term[at].form === "square" ? term.with(at, { ...term[at], form: "plain" }) : term.toSpliced(at, 1));
    }
    terms.push(term);
  };
  for (const text of splitAt(formula.replace(/^\s*~/, ""), "+")) add(parseTerm(text));
  return terms;
}

export function parseTerm(text: string): Term {
  const term = splitAt(text, "*").flatMap((part) => splitAt(part, ":").map(parseFactor));
  if (term.length > 3)
    throw new DataError(`"${text}" joins more than three columns, which is not supported.`);
  return term;
}

function factorColumns({ column, form }: Factor, variable: Variable): DesignColumn[] {
  const term = termName([{ column, form }]);
  if (form === "plain") return termColumns([variable]);
  if (form === "factor") return termColumns([{ ...variable, values: Array.from(variable.values, String) }]);
  if (levelsOf(variable)) throw new DataError(`"${term}" needs numbers, but "${column}" holds text.`);
  const [{ values }] = termColumns([variable]);
  const columns =
    form === "square"
      ? [values.map((value) => value * value)]
      : splineColumns(splineKnots(values, Math.max(2, defaultSplineDf(values.length))), values);
  return columns.map((raw, at) => {
    const centre = mean(raw);
    return {
      term,
      name: columns.length > 1 ? `${term}[${at + 1}]` : term,
      values: raw.map((v) => v - centre),
    };
  });
}

export function formulaColumns(terms: Term[], variable: (column: string) => Variable): DesignColumn[] {
  return terms.flatMap((term) =>
    term
      .map((factor) => factorColumns(factor, variable(factor.column)))
      .reduce(multiplyColumns)
      .map((column) => ({ ...column, term: termName(term) })),
  );
}
