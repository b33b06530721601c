import type { RegionMatcher } from "../atlases/match.ts";
import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Reading } from "../import/request.ts";
import { ageReader } from "./age.ts";
import type { AgeUnit } from "./age-unit.ts";
import { presenceTest, SURE_CODE } from "./missing.ts";
import { type PeopleTable, type PersonRow, placeOf } from "./people-table.ts";
import { categoryReader, phenotypeReader } from "./phenotypes.ts";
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

const ROW_NUMBERS = /^(?:|Unnamed: \d+(?:\.\d+)?)$/;
/** Mean displacement in millimetres is never near this. */
const MOST_MOTION = 50;

export type CellReader = (cell: string, details: Details, place: string) => void;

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
  { matcher, ageUnit }: { matcher?: RegionMatcher; ageUnit?: AgeUnit },
  reading: Reading,
): { details: Map<PersonRow, Details>; columns: ColumnReading[] } {
  const { settings, findings } = reading;
  const isPresent = presenceTest(settings);
  const present = (source: PersonRow[], column: number): string[] =>
    source.map(({ cells }) => cells[column]).filter(isPresent);
  const details = new Map(
    rows.map((row): [PersonRow, Details] => [row, { phenotypes: Object.create(null) }]),
  );
  const regions = regionColumns(table, matcher);
  const roleOf = new Map(Object.entries(table.roles).map(([role, column]) => [column, role as Role]));

  const readerOf = (name: string, column: number): [ColumnReading["role"], CellReader | undefined] => {
    const [role, region] = [roleOf.get(column), regions[column]];
    if (role === "age") return [role, ageUnit && ageReader(table, column, ageUnit, findings)];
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
        else if (SURE_CODE.test(cell))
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
