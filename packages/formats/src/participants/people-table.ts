import { FormatError, inFile, Unanswered } from "../errors.ts";
import { baseName, hasFile, readFile } from "../import/files.ts";
import type { Reading } from "../import/request.ts";
import { sidecarsOf } from "../layouts/sidecars.ts";
import { LIMITS } from "../limits.ts";
import { SCAN_KINDS } from "../scans/scan.ts";
import { findHeader, firstFullRow, readSheet, type Table, tableBelow } from "../tables/table.ts";
import { type CellRow, filledCount } from "../text/cells.ts";
import { readJson } from "../text/json.ts";
import { isMissing, looksNumeric } from "../text/numbers.ts";
import { idKey, personOf } from "./ids.ts";
import { findRoles, isKnownHeading, type Role, type Roles } from "./roles.ts";

const SUMMARY_ROW = /^(totals?|mean|average|sum|median):?$/i;

export interface PersonRow extends CellRow {
  participant: string;
  visit?: string;
  /** Where the table was joined from several files. */
  file?: string;
}

/** A table whose rows are people or their visits. */
export interface PeopleTable extends Table {
  rows: PersonRow[];
  roles: Roles;
  /** What a BIDS sidecar says of the age column. */
  ageSidecar?: { Units?: unknown; Description?: unknown };
}

export function placeOf(table: Pick<Table, "file">, row: Pick<PersonRow, "file" | "line">): string {
  return `${row.file ?? table.file} line ${row.line}`;
}

/** Undefined where the table has no such column, or the cell says that the value is missing. */
export function cellOf(
  { roles }: Pick<PeopleTable, "roles">,
  { cells }: CellRow,
  role: Role,
): string | undefined {
  const cell = cells[roles[role] ?? -1] ?? "";
  return isMissing(cell) ? undefined : cell;
}

async function readTable({ tree, settings, findings }: Reading, file: string): Promise<Table> {
  const table = await inFile(file, async () => {
    const sheet = await readSheet(await readFile(tree, file), settings);
    return tableBelow(
      file,
      sheet,
      findHeader(sheet, (heading) => isKnownHeading(heading, settings)) ?? firstFullRow(sheet),
    );
  });
  if (table.rows.length > LIMITS.visits) {
    throw new FormatError(`${file}: it has ${table.rows.length} rows, and the limit is ${LIMITS.visits}.`);
  }
  for (const repair of table.repairs) findings.note("repair", repair, file);
  return table;
}

/** The column that holds most of the files' ids. One with a usual heading wins if it holds any. */
function columnOfIds({ columns, rows }: Table, ids: string[], { settings }: Reading): number | undefined {
  const keys = new Set(ids.map((id) => idKey(id, settings.matchIds)));
  const fullest = (
    counts: (heading: string) => boolean,
    trusted: (cell: string) => boolean,
  ): number | undefined => {
    const hits = columns.map((heading, column) => {
      const cells = counts(heading) ? rows.map((row) => row.cells[column]).filter(trusted) : [];
      return new Set(cells.map((cell) => idKey(cell, settings.matchIds))).intersection(keys).size;
    });
    return Math.max(...hits) > 0 ? hits.indexOf(Math.max(...hits)) : undefined;
  };
  const isUsual = (heading: string): boolean => findRoles("", [heading], settings).participant !== undefined;
  // Row numbers, ages and scores can equal numeric ids by chance, so an unusual heading needs ids with letters.
  return fullest(isUsual, Boolean) ?? fullest(Boolean, (cell) => !looksNumeric(cell));
}

export function identify(table: Table, roles: Roles, { settings, findings }: Reading): PeopleTable {
  const column = roles.participant;
  if (column === undefined) {
    const options = table.columns.filter(Boolean);
    if (options.every(looksNumeric)) {
      throw new FormatError(
        `${table.file}: it has no header with participant_id. If it is a scan, say --set kind=sc, fc or timeseries.`,
      );
    }
    throw new Unanswered({
      key: "participantColumn",
      prompt: `${table.file}: which column holds the participant ids?`,
      options: options.slice(0, 30),
    });
  }
  const rows = table.rows.flatMap((row): PersonRow[] => {
    const id = row.cells[column];
    const namesFile = SCAN_KINDS.some((kind) => cellOf({ roles }, row, `${kind}File`));
    // A lone cell of several words is a remark.
    const isRemark =
      filledCount(row.cells) === 1 && table.columns.length > 1 && /\S\s+\S/.test(row.cells.join(""));
    if (!namesFile && (isRemark || SUMMARY_ROW.test(id))) {
      findings.note("repair", "Remarks and rows of totals were skipped.", placeOf(table, row));
    } else if (id === "" || id === "n/a") {
      if (namesFile) findings.refuse(`${placeOf(table, row)}: it names a file but no participant.`);
      else findings.note("warning", "Rows without a participant id were skipped.", placeOf(table, row));
    } else {
      return [
        { ...row, participant: personOf(id, settings.matchIds), visit: cellOf({ roles }, row, "visit") },
      ];
    }
    return [];
  });
  return { ...table, rows, roles };
}

/** Adds what the first of the `tables`' sidecars that describes the age column says of it. */
async function withSidecar(table: PeopleTable, tables: string[], { tree }: Reading): Promise<PeopleTable> {
  if (table.roles.age === undefined) return table;
  for (const sidecar of new Set(tables.flatMap(sidecarsOf))) {
    if (!(await hasFile(tree, sidecar))) continue;
    const fields = await inFile(sidecar, async () => readJson(await readFile(tree, sidecar)));
    const ageSidecar = fields[table.columns[table.roles.age]];
    if (ageSidecar) return { ...table, ageSidecar };
  }
  return table;
}

/** `ids` are those of the files, which show the id column where headings do not. */
export async function readPeopleTable(
  reading: Reading,
  file: string,
  ids: string[] = [],
): Promise<PeopleTable> {
  const table = await readTable(reading, file);
  const byValues = ids.length > 0 ? columnOfIds(table, ids, reading) : undefined;
  const people = identify(table, findRoles(file, table.columns, reading.settings, byValues), reading);
  return withSidecar(people, [file], reading);
}

/** What a table's columns are for, without asking which holds the ids. */
export async function readRoles(reading: Reading, file: string): Promise<Roles> {
  return findRoles(file, (await readTable(reading, file)).columns, reading.settings);
}

/** Joins BIDS's `sub-X_sessions.tsv` files into one table. */
export async function readSessionTables(reading: Reading, files: string[]): Promise<PeopleTable> {
  const tables: Table[] = [];
  for (const file of files) tables.push(await readTable(reading, file));
  const columns = [...new Set(["participant_id", ...tables.flatMap((table) => table.columns)])];
  const rows = tables.flatMap((table) =>
    table.rows.map(({ line, cells }) => ({
      line,
      file: table.file,
      cells: columns.map((name, at) =>
        at === 0 ? baseName(table.file).split("_")[0] : (cells[table.columns.indexOf(name)] ?? ""),
      ),
    })),
  );
  const file = "sessions.tsv";
  const roles = findRoles(file, columns, reading.settings, 0);
  return withSidecar(identify({ ...tables[0], file, columns, rows }, roles, reading), files, reading);
}
