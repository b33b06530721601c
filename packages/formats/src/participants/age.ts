import { FormatError, Unanswered } from "../errors.ts";
import type { Reading } from "../import/request.ts";
import type { PeopleTable } from "./people-table.ts";

const PER_YEAR = { years: 1, months: 12, weeks: 365.25 / 7, days: 365.25 };
type Unit = keyof typeof PER_YEAR;

const OLDEST = 120;
/** A study whose median age is above this more likely counts in months. */
const OLDEST_MEDIAN = 90;
const MISSING_CODES = new Set([777, 888, 999, 7777, 8888, 9999]);
/** As in `89+` and `>89`: ages that were capped to keep people anonymous. */
const CAPPED = /^(?:[>≥]=?\s*\d+|\d+\s*\+)$/;
const WITH_UNIT = /^([\d.,]+)\s*(y|yrs?|years?|mo|mos|months?|weeks?|days?)(?: old)?$/i;

export interface Age {
  years: number | null;
  /** The text of a capped age, which is no number of years. */
  capped?: string;
}

function unitNamedBy(text: string): Unit | undefined {
  const units: [Unit, RegExp][] = [
    ["months", /month|(^|[^a-z])mos?($|[^a-z])|interview_?age/i],
    ["weeks", /week/i],
    ["days", /day/i],
    ["years", /year|(^|[^a-z])(y|yrs?)($|[^a-z])/i],
  ];
  return units.find(([, pattern]) => pattern.test(text))?.[0];
}

function unitOf(table: PeopleTable, column: number, { settings }: Reading): Unit {
  const heading = table.columns[column];
  const named = settings.ageUnit ?? unitNamedBy(table.ageUnit ?? "") ?? unitNamedBy(heading);
  if (named) return named;
  const ages = table.rows
    .map(({ cells }) => table.readNumber(cells[column]) ?? -1)
    .filter((age) => age >= 0 && !MISSING_CODES.has(age))
    .sort((a, b) => a - b);
  if (ages.length === 0 || (ages[ages.length - 1] <= OLDEST && ages[ages.length >> 1] <= OLDEST_MEDIAN))
    return "years";
  throw new Unanswered({
    key: "ageUnit",
    prompt: `${table.file}: "${heading}" runs from ${ages[0]} to ${ages.at(-1)}. What is its unit?`,
    options: Object.keys(PER_YEAR),
  });
}

/** Reads the cells of a table's age column, in years. */
export function ageReader(
  table: PeopleTable,
  column: number,
  reading: Reading,
): (cell: string, place: string) => Age {
  const { findings } = reading;
  const unit = unitOf(table, column, reading);
  findings.note("reading", `Ages in "${table.columns[column]}" were read as ${unit}.`);
  return (cell, place) => {
    if (CAPPED.test(cell)) {
      findings.note(
        "repair",
        'Capped ages such as "89+" are missing, and kept as the phenotype age_censored.',
        place,
      );
      return { years: null, capped: cell };
    }
    const [, number = cell, suffix = ""] = WITH_UNIT.exec(cell) ?? [];
    const given = table.readNumber(number);
    if (given === undefined) {
      throw new FormatError(`the age "${cell}" is not a number. Correct it, or say --set 'missing=${cell}'.`);
    }
    // In days and weeks, 777 is an ordinary age.
    if (given < 0 || (MISSING_CODES.has(given) && (PER_YEAR[unit] <= PER_YEAR.months || given > 8000))) {
      findings.note("repair", "Ages that are negative or codes such as 999 are missing.", place);
      return { years: null };
    }
    const years = given / PER_YEAR[unitNamedBy(suffix) ?? unit];
    if (years > OLDEST) {
      throw new FormatError(
        `the age ${cell} is above ${OLDEST} years. Correct it, or say --set missing=${cell}.`,
      );
    }
    return { years };
  };
}
