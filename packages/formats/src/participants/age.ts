import { FormatError } from "../errors.ts";
import type { Findings } from "../import/findings.ts";
import { type AgeUnit, OLDEST_YEARS, PER_YEAR, splitUnit } from "./age-unit.ts";
import type { CellReader } from "./details.ts";
import { strayCodes } from "./missing.ts";
import type { PeopleTable } from "./people-table.ts";

/** As in `89+` and `>89`: ages that were capped to keep people anonymous. */
const CAPPED = /^(?:[>≥]=?\s*\d+|\d+\s*\+)$/;
/** In days and weeks, 777 and 999 are ordinary ages. */
const LEAST_CODE = { years: 0, months: 0, weeks: 7777, days: 7777 };

/** Reads the cells of a table's age column, in years. */
export function ageReader(table: PeopleTable, column: number, unit: AgeUnit, findings: Findings): CellReader {
  const cells = table.rows.map((row) => row.cells[column]);
  const bare = cells.flatMap((cell) => table.readNumber(cell) ?? []);
  const codes = strayCodes(bare);
  if (bare.length > 0) findings.note("reading", `Ages in "${table.columns[column]}" were read as ${unit}.`);
  return (cell, details, place) => {
    if (CAPPED.test(cell)) {
      findings.note(
        "repair",
        'Capped ages such as "89+" are missing, and kept as the phenotype age_censored.',
        place,
      );
      details.phenotypes.age_censored = cell;
      return;
    }
    const [number, ownUnit = unit] = splitUnit(cell);
    const given = table.readNumber(number);
    if (given === undefined) {
      throw new FormatError(`the age "${cell}" is not a number. Correct it, or say --set 'missing=${cell}'.`);
    }
    if (given < 0 || (codes.has(given) && given >= LEAST_CODE[ownUnit])) {
      findings.note("repair", "Ages that are negative or codes such as 999 are missing.", place);
      return;
    }
    const years = given / PER_YEAR[ownUnit];
    if (years > OLDEST_YEARS) {
      throw new FormatError(
        `the age ${cell} is above ${OLDEST_YEARS} years. Correct it, or say --set missing=${cell}.`,
      );
    }
    details.age = years;
  };
}
