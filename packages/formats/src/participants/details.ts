import type { RegionMatcher } from "../atlases/match.ts";
import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Findings } from "../import/findings.ts";
import type { Reading } from "../import/request.ts";
import { listOf } from "../import/settings.ts";
import { isMissing, looksNumeric } from "../text/numbers.ts";
import { commonSpelling } from "../text/spelling.ts";
import { ageReader } from "./age.ts";
import { type PeopleTable, type PersonRow, placeOf } from "./people-table.ts";
import type { Role } from "./roles.ts";
import { type Sex, sexReader } from "./sex.ts";

/** What tables say of a visit. A missing value has no key. */
export interface Details {
  age?: number;
  sex?: Sex;
  site?: string;
  family?: string;
  motion?: number;
  phenotypes: Record<string, string | number>;
  /** One value for each of the atlas's regions. */
  regional?: Float32Array;
}

export interface ColumnReading {
  table: string;
  name: string;
  role: Role | "region" | "number" | "text" | "ignored";
}

/** No measurement takes these values. Codes such as 999 could be real, and need the `missing` setting. */
const MISSING_CODE = /^-9{3,}(?:[.,]0+)?$/;
const POSSIBLE_CODE = /^(?:777|888|999|9999|-99)$/;
const ROW_NUMBERS = /^(?:|Unnamed: \d+(?:\.\d+)?)$/;
/** Mean displacement in millimetres is never near this. */
const MOST_MOTION = 50;

type CellReader = (cell: string, details: Details, place: string) => void;

function categoryReader(cells: string[], findings: Findings): (cell: string, place: string) => string {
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

function phenotypeReader(
  table: PeopleTable,
  name: string,
  cells: string[],
  { findings }: Reading,
): [ColumnReading["role"], CellReader] {
  const subject = `"${name}" in ${table.file}`;
  const words = cells.filter((cell) => !looksNumeric(cell) && !/^none$/i.test(cell));
  const numeric =
    words.length === 0 && cells.some(looksNumeric) && !cells.some((cell) => /^0\d+$/.test(cell));
  if (words.length > 0 && 5 * words.length <= cells.length) {
    findings.note(
      "warning",
      `${subject} is text, as it holds ${quoteSome([...new Set(words)])} among its numbers. If that means missing, list it in --set missing=.`,
    );
  }
  if (numeric && cells.some((cell) => POSSIBLE_CODE.test(cell))) {
    findings.note(
      "warning",
      "Values such as 777 and 999 were kept as numbers. If they mean missing, list them in --set missing=.",
      subject,
    );
  }
  const readValue = numeric ? table.readNumber : categoryReader(cells, findings);
  const read: CellReader = (cell, { phenotypes }, place) => {
    const value = readValue(cell, place);
    if (typeof value === "string" || Number.isFinite(value)) phenotypes[name] = value as string | number;
  };
  return [numeric ? "number" : "text", read];
}

function roleReader(
  table: PeopleTable,
  column: number,
  role: Role,
  used: string[],
  reading: Reading,
): CellReader | undefined {
  if (role === "family") return (cell, details) => Object.assign(details, { family: cell });
  if (role === "site") {
    const read = categoryReader(used, reading.findings);
    return (cell, details, place) => Object.assign(details, { site: read(cell, place) });
  }
  if (role === "sex") {
    const read = sexReader(used, `${table.file}: "${table.columns[column]}"`, reading.settings);
    return (cell, details) => Object.assign(details, read(cell) && { sex: read(cell) });
  }
  if (role === "age") {
    const read = ageReader(table, column, reading);
    return (cell, details, place) => {
      const { years, capped } = read(cell, place);
      if (years !== null) details.age = years;
      if (capped) details.phenotypes.age_censored = capped;
    };
  }
  if (role !== "motion") return undefined;
  return (cell, details, place) => {
    const motion = table.readNumber(cell.replace(/\s*mm$/, ""));
    if (motion === undefined) throw new FormatError(`the motion "${cell}" is not a number of millimetres.`);
    if (motion >= 0 && motion < MOST_MOTION) details.motion = motion;
    else
      reading.findings.note(
        "repair",
        `Motion that is negative or above ${MOST_MOTION} mm is missing.`,
        place,
      );
  };
}

function regionReader(table: PeopleTable, name: string, region: number, size: number): CellReader {
  return (cell, details) => {
    const value = table.readNumber(cell);
    if (value === undefined)
      throw new FormatError(
        `"${name}" holds "${cell}", which is not a number. Write n/a for a missing value.`,
      );
    details.regional ??= new Float32Array(size).fill(Number.NaN);
    if (Number.isFinite(Math.fround(value))) details.regional[region] = value;
  };
}

/** The atlas's region for each column that is named after one. A few chance names in a table are phenotypes. */
function regionColumns(
  { file, columns, roles }: PeopleTable,
  matcher: RegionMatcher | undefined,
): (number | undefined)[] {
  const taken = new Set(Object.values(roles));
  const regions = columns.map((name, column) =>
    name === "" || taken.has(column) ? undefined : matcher?.find(name),
  );
  const found = regions.filter((region) => region !== undefined);
  if (!matcher || 2 * found.length < matcher.size) return [];
  const twice = found.find((region, at) => found.indexOf(region) < at);
  if (twice === undefined) return regions;
  throw new FormatError(
    `${file}: the columns ${quoteSome(columns.filter((_, at) => regions[at] === twice))} are the same region.`,
  );
}

/** Reads the rows that belong to scans. Column types are judged on the whole table, so that a later import agrees. */
export function readDetails(
  table: PeopleTable,
  rows: PersonRow[],
  matcher: RegionMatcher | undefined,
  reading: Reading,
): { details: Map<PersonRow, Details>; columns: ColumnReading[] } {
  const { settings, findings } = reading;
  const declaredMissing = new Set(listOf(settings.missing));
  const isPresent = (cell: string): boolean =>
    !isMissing(cell) && !MISSING_CODE.test(cell) && !declaredMissing.has(cell);
  const present = (source: PersonRow[], column: number): string[] =>
    source.map(({ cells }) => cells[column]).filter(isPresent);
  const details = new Map(
    rows.map((row): [PersonRow, Details] => [row, { phenotypes: Object.create(null) }]),
  );
  const regions = regionColumns(table, matcher);
  const roleOf = new Map(Object.entries(table.roles).map(([role, column]) => [column, role as Role]));

  const readerOf = (name: string, column: number): [ColumnReading["role"], CellReader | undefined] => {
    const [role, region] = [roleOf.get(column), regions[column]];
    if (role) return [role, roleReader(table, column, role, present(rows, column), reading)];
    if (ROW_NUMBERS.test(name) || name === "__proto__") return ["ignored", undefined];
    if (matcher && region !== undefined) return ["region", regionReader(table, name, region, matcher.size)];
    return phenotypeReader(table, name, present(table.rows, column), reading);
  };
  const places = rows.map((row) => placeOf(table, row));
  const columns = table.columns.map((name, column): ColumnReading => {
    let [role, read]: ReturnType<typeof readerOf> = [roleOf.get(column) ?? "ignored", undefined];
    try {
      [role, read] = readerOf(name, column);
    } catch (error) {
      findings.record(error);
    }
    for (const [at, row] of read ? rows.entries() : []) {
      const cell = row.cells[column];
      try {
        if (isPresent(cell)) read?.(cell, details.get(row) as Details, places[at]);
        else if (MISSING_CODE.test(cell))
          findings.note("repair", "Codes such as -9999 are missing.", places[at]);
      } catch (error) {
        const plain = error instanceof FormatError && !(error instanceof Unanswered);
        findings.record(plain ? new FormatError(`${places[at]}: ${error.message}`) : error);
      }
    }
    return { table: table.file, name, role };
  });
  return { details, columns: columns.filter(({ name }) => name !== "") };
}
