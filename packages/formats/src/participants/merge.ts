import { FormatError, Unanswered } from "../errors.ts";
import type { Reading } from "../import/request.ts";
import type { Details } from "./details.ts";
import { type PeopleTable, type PersonRow, placeOf } from "./people-table.ts";

function distinct<Value>(values: (Value | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}

/** One visit's details from the one or more rows that a table has for it. */
export function mergeRows(
  table: PeopleTable,
  rows: PersonRow[],
  details: Map<PersonRow, Details>,
  { settings, findings }: Reading,
): Details {
  const all = rows.map((row) => details.get(row) as Details);
  if (rows.length === 1) return all[0];
  const place = `${placeOf(table, rows[0])} and ${rows[1].line}`;
  if (rows.every(({ cells }) => cells.every((cell, at) => cell === rows[0].cells[at]))) {
    findings.note("repair", "Rows that repeat another exactly were read once.", place);
    return all[0];
  }
  if (settings.repeatedRows !== "merge") {
    throw new Unanswered({
      key: "repeatedRows",
      prompt: `${place} are duplicates: both are for "${rows[0].participant}". If they are different visits, name those in a column visit. Are they one visit?`,
      options: ["merge"],
    });
  }
  const merged: Details = { phenotypes: {} };
  for (const key of ["sex", "site", "family", "regional"] as const) {
    const values = distinct<unknown>(all.map((row) => row[key]));
    if (values.length > 1)
      throw new FormatError(`${place} give "${rows[0].participant}" a different ${key}. Correct one.`);
    if (values.length === 1) Object.assign(merged, { [key]: values[0] });
  }
  for (const key of ["age", "motion"] as const) {
    const values = distinct(all.map((row) => row[key]));
    if (values.length > 1)
      findings.note("repair", `Merged rows that differ in ${key} were given their mean.`, place);
    if (values.length > 0) merged[key] = values.reduce((sum, value) => sum + value) / values.length;
  }
  for (const name of new Set(all.flatMap(({ phenotypes }) => Object.keys(phenotypes)))) {
    const values = distinct(all.map(({ phenotypes }) => phenotypes[name]));
    if (values.length === 1) merged.phenotypes[name] = values[0];
    else findings.note("repair", "Phenotypes on which merged rows differ are missing.", place);
  }
  return merged;
}
