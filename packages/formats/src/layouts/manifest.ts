import { FormatError } from "../errors.ts";
import { folderOf, hasFile, joinPath } from "../import/files.ts";
import type { Reading } from "../import/request.ts";
import {
  cellOf,
  type PeopleTable,
  type PersonRow,
  placeOf,
  readPeopleTable,
  readRoles,
} from "../participants/people-table.ts";
import type { Role, Roles } from "../participants/roles.ts";
import { SCAN_KINDS, type ScanSource } from "../scans/scan.ts";
import type { Layout } from "./layout.ts";

const MANIFEST_NAME = /(^|\/)(participants|manifest)\.(tsv|csv|xlsx)$/i;
const TABLE_NAME = /^[^/]+\.(tsv|csv|xlsx)$/i;

/** In a folder: the topmost table with a manifest's usual name, or else the only table at the top. */
async function manifestIn({ tree }: Reading): Promise<string | undefined> {
  const files = await tree.list();
  const depth = (file: string): number => file.split("/").length;
  const named = files.filter((file) => MANIFEST_NAME.test(file)).sort((a, b) => depth(a) - depth(b));
  const tables = files.filter((file) => TABLE_NAME.test(file));
  return named[0] ?? (tables.length === 1 ? tables[0] : undefined);
}

const namesFiles = (roles: Roles): boolean => SCAN_KINDS.some((kind) => roles[`${kind}File`] !== undefined);

async function scansOfRow(
  table: PeopleTable,
  row: PersonRow,
  { tree, path, findings }: Reading,
): Promise<ScanSource[]> {
  const locate = async (role: Role): Promise<string | undefined> => {
    const written = cellOf(table, row, role);
    if (written === undefined) return undefined;
    // A table given beside a folder may name files in that folder.
    for (const folder of new Set([folderOf(table.file), ...(path ? [] : [""])])) {
      if (await hasFile(tree, joinPath(folder, written))) return joinPath(folder, written);
    }
    findings.refuse(
      `${placeOf(table, row)}: the file ${written} does not exist. Paths are relative to the table.`,
    );
    return undefined;
  };
  const scans: ScanSource[] = [];
  for (const kind of SCAN_KINDS) {
    const file = await locate(`${kind}File`);
    if (!file) continue;
    const regions = await locate(kind === "sc" ? "scRegionsFile" : "fcRegionsFile");
    const measure = kind === "timeseries" ? undefined : cellOf(table, row, `${kind}Measure`);
    if (kind === "fc" && measure !== undefined && measure !== "r" && measure !== "z") {
      findings.refuse(`${placeOf(table, row)}: fc_measure is "${measure}", and must be r or z.`);
    }
    scans.push({
      kind,
      file,
      participant: row.participant,
      visit: row.visit,
      measure,
      companions: regions ? { regions } : {},
    });
  }
  return scans;
}

/** A table with a row per visit that names the visit's files, or holds its regional values. */
export const manifest: Layout = async (reading) => {
  const { path, participants, atlas } = reading;
  const beside = !path && participants ? await readPeopleTable(reading, participants) : undefined;
  const file = path ?? (beside && namesFiles(beside.roles) ? undefined : await manifestIn(reading));
  // Regional values need an atlas. Without one, a table that was merely found must name files.
  if (file && !path && !atlas && !namesFiles(await readRoles(reading, file))) return undefined;
  const table = file ? await readPeopleTable(reading, file) : beside;
  if (!table || (table === beside && !namesFiles(table.roles))) return undefined;
  if (table.rows.length === 0) throw new FormatError(`${table.file}: it has no row with a participant id.`);
  const scans: ScanSource[] = [];
  for (const row of table.rows) scans.push(...(await scansOfRow(table, row, reading)));
  return { layout: "manifest", scans, manifest: table, allArePeople: true };
};
