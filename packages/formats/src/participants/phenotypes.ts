import { quoteSome, Unanswered } from "../errors.ts";
import type { Findings } from "../import/findings.ts";
import type { Reading } from "../import/request.ts";
import { looksNumeric } from "../text/numbers.ts";
import { commonSpelling } from "../text/spelling.ts";
import type { CellReader } from "./details.ts";
import { strayCodes } from "./missing.ts";
import type { PeopleTable } from "./people-table.ts";

export function categoryReader(cells: string[], findings: Findings): (cell: string, place: string) => string {
  const spell = commonSpelling(cells);
  return (cell, place) => {
    if (spell(cell) !== cell)
      findings.note(
        "repair",
        "Words that differ only in letter case or spacing were given their commonest spelling.",
        place,
      );
    return spell(cell);
  };
}

function scoreReader(
  table: PeopleTable,
  name: string,
  cells: string[],
  { settings, findings }: Reading,
): CellReader {
  const codes = strayCodes(cells.flatMap((cell) => table.readNumber(cell) ?? []));
  return (cell, { phenotypes }, place) => {
    const value = table.readNumber(cell) ?? Number.NaN;
    if (!codes.has(value) || settings.strayCodes === "values") {
      if (Number.isFinite(value)) phenotypes[name] = value;
    } else if (settings.strayCodes === "missing") {
      findings.note("repair", "Codes such as 999, far from a column's other values, are missing.", place);
    } else {
      throw new Unanswered({
        key: "strayCodes",
        prompt: `${place}: "${name}" holds ${cell}, far from its other values. Do such codes mean missing, or are they values?`,
        options: ["missing", "values"],
      });
    }
  };
}

/** A column is of numbers unless it holds a word, or a code with a leading zero. `cells` are those with a value. */
export function phenotypeReader(
  table: PeopleTable,
  name: string,
  cells: string[],
  reading: Reading,
): ["number" | "text", CellReader] {
  const words = cells.filter((cell) => !looksNumeric(cell) && !/^none$/i.test(cell));
  if (words.length === 0 && cells.some(looksNumeric) && !cells.some((cell) => /^0\d+$/.test(cell)))
    return ["number", scoreReader(table, name, cells, reading)];
  if (words.length > 0 && 5 * words.length <= cells.length) {
    reading.findings.note(
      "warning",
      `"${name}" in ${table.file} is text, as it holds ${quoteSome([...new Set(words)])} among its numbers. If that means missing, list it in --set missing=.`,
    );
  }
  const read = categoryReader(cells, reading.findings);
  return ["text", (cell, { phenotypes }, place) => Object.assign(phenotypes, { [name]: read(cell, place) })];
}
