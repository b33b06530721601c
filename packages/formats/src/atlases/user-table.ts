import { FormatError, quoteSome } from "../errors.ts";
import { listOf, pairsOf, type Settings } from "../import/settings.ts";
import { requireRegionCount } from "../limits.ts";
import { findHeader, firstFullRow, plainName, readSheet, type Sheet, tableBelow } from "../tables/table.ts";
import { type CellRow, decodeText, splitLines } from "../text/cells.ts";
import { isMissing, looksNumeric } from "../text/numbers.ts";
import { commonSpelling } from "../text/spelling.ts";
import { isZip } from "../zip.ts";
import {
  type AtlasRegion,
  codeOf,
  numberedLabel,
  type Point,
  regionAt,
  sideNamedBy,
  uniqueLabels,
} from "./atlas.ts";

/** The headings that give each column its role, the likeliest first. */
const HEADINGS = {
  label: [
    "label",
    "labels",
    "name",
    "regionlabel",
    "regionname",
    "roiname",
    "roilabel",
    "parcel",
    "region",
    "roi",
    "node",
  ],
  code: ["code", "index", "id", "number", "roinumber", "roi"],
  x: ["x", "mnix", "xmni", "coorx", "xmm"],
  y: ["y", "mniy", "ymni", "coory", "ymm"],
  z: ["z", "mniz", "zmni", "coorz", "zmm"],
  centre: ["centerofmass", "centreofmass", "centroid"],
  hemisphere: ["hemisphere", "hemi", "side"],
  network: ["network", "networklabel", "networkname", "netname", "system", "community", "module", "lobe"],
};

const MIDLINE_WORD = /^(b|m|c|both|bilateral|mid\w*|medial|cent\w+)$/i;

type Role = keyof typeof HEADINGS;
type Columns = Partial<Record<Role, number>>;

/** A row of an atlas table, or of a file that gives one scan's region order. */
interface RegionRow {
  label?: string;
  aliases: string[];
  point?: Point;
  hemisphere?: string;
  network?: string;
}

const isWhole = (cell: string | undefined): boolean => /^\d+$/.test(cell ?? "");

function columnsByHeading(headings: string[]): Columns {
  const names = headings.map(plainName);
  const find = (known: string[]): number | undefined =>
    known.map((name) => names.indexOf(name)).find((at) => at >= 0);
  return Object.fromEntries(Object.entries(HEADINGS).map(([role, known]) => [role, find(known)]));
}

function declaredColumns(setting: string | undefined, headings: string[]): Columns {
  const entries = pairsOf("atlasColumns", setting).map(([role, column]) => {
    const at = isWhole(column) ? Number(column) - 1 : headings.map(plainName).indexOf(plainName(column));
    if (!Object.hasOwn(HEADINGS, role) || at < 0 || at >= headings.length) {
      throw new FormatError(
        `atlasColumns has "${role}:${column}". Pair one of ${Object.keys(HEADINGS).join(", ")} with a column's name or number.`,
      );
    }
    return [role, at];
  });
  return Object.fromEntries(entries);
}

function readPoint({ line, cells }: CellRow, columns: Columns, sheet: Sheet): Point | undefined {
  const given =
    columns.x === undefined && columns.centre !== undefined
      ? cells[columns.centre]
          .replaceAll(/[()[\]]/g, "")
          .trim()
          .split(/[;,\s]+/)
      : [columns.x, columns.y, columns.z].map((at) => cells[at ?? -1] ?? "");
  if (given.every(isMissing)) return undefined;
  const point = given.map(sheet.readNumber);
  if (point.length !== 3 || !point.every(Number.isFinite)) {
    throw new FormatError(
      `line ${line} has the coordinates ${quoteSome(given)}. Give three numbers: x, y and z.`,
    );
  }
  return point as Point;
}

function readRows(rows: CellRow[], columns: Columns, sheet: Sheet): RegionRow[] {
  return rows.map((row) => {
    const cell = (role: Role): string | undefined => {
      const text = row.cells[columns[role] ?? -1] ?? "";
      return (role === "label" ? text === "" : isMissing(text)) ? undefined : text;
    };
    const [label, code] = [cell("label"), cell("code")];
    if (columns.label !== undefined && label === undefined) {
      throw new FormatError(`line ${row.line} has no label. Give every region one.`);
    }
    const aliases = label && code && code !== label ? [code] : [];
    const point = readPoint(row, columns, sheet);
    return { label: label ?? code, aliases, point, hemisphere: cell("hemisphere"), network: cell("network") };
  });
}

/** FreeSurfer's, MRtrix's and MRIcron's lookup tables: a number, names, and perhaps a code or a colour. */
function readLookupTable(rows: CellRow[]): RegionRow[] {
  return [...Map.groupBy(rows, ({ cells }) => Number(cells[0]))]
    .sort(([a], [b]) => a - b)
    .map(([, same]) => {
      const { cells } = same[0];
      const names = same.flatMap((row) => row.cells.filter((cell) => cell && !looksNumeric(cell)).reverse());
      const code = cells.length === 3 && isWhole(cells[2]) ? [cells[2]] : [];
      return { label: names[0], aliases: [...new Set([cells[0], ...code, ...names.slice(1)])] };
    });
}

function wholeLines({ rows }: Sheet, bytes: Uint8Array): CellRow[] {
  if (rows.every(({ cells }) => cells.length === 1) || isZip(bytes)) return rows;
  const lines = splitLines(decodeText(bytes));
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.length === 1 ? cells : [lines[line - 1].trim()],
  }));
}

function readWithoutHeader(sheet: Sheet, bytes: Uint8Array): RegionRow[] {
  const { rows, delimiter } = sheet;
  // One letter per cell: a number, or text.
  const forms = new Set(
    rows.map(({ cells }) => cells.map((cell) => (looksNumeric(cell) ? "n" : "t")).join("")),
  );
  const all = (form: RegExp): boolean => forms.values().every((cells) => form.test(cells));
  const labelled = (labels: string[]): RegionRow[] => labels.map((label) => ({ label, aliases: [] }));
  if (rows.length === 1) return labelled(rows[0].cells.filter(Boolean));
  if (all(/^.$/)) return labelled(rows.map(({ cells }) => cells[0]));
  if (all(/^nnn$/)) return readRows(rows, { x: 0, y: 1, z: 2 }, sheet);
  if (all(/^tnnn$/)) return readRows(rows, { label: 0, x: 1, y: 2, z: 3 }, sheet);
  if (all(/^nnnt$/)) return readRows(rows, { x: 0, y: 1, z: 2, label: 3 }, sheet);
  if (all(/^nnnnnt$/)) return readRows(rows, { x: 0, y: 1, z: 2, label: 5 }, sheet);
  if (forms.size === 1 && all(/^ntt?(n|nnnn)?$/) && rows.every(({ cells }) => isWhole(cells[0]))) {
    return readLookupTable(rows);
  }
  if (delimiter === " " && !forms.values().some((form) => form.includes("nnn"))) {
    return labelled(wholeLines(sheet, bytes).map(({ cells }) => cells[0]));
  }
  throw new FormatError(
    "its columns are not clear. Give it a header with label, or with x, y and z; for an atlas, --set atlasColumns=label:1,x:2,y:3,z:4 names them by number.",
  );
}

const KNOWN_HEADINGS = new Set(Object.values(HEADINGS).flat());
const isKnown = (heading: string): boolean => KNOWN_HEADINGS.has(plainName(heading));
const hasNumbers = ({ cells }: CellRow): boolean => cells.some(looksNumeric);

function headerOf(sheet: Sheet, declared: boolean): number | undefined {
  const found = findHeader(sheet, isKnown) ?? (declared ? firstFullRow(sheet) : undefined);
  if (found === undefined || hasNumbers(sheet.rows[found])) return undefined;
  // In a list of names, "Frontal lobe" is a region and not two headings.
  const { cells } = sheet.rows[found];
  const isName = sheet.delimiter === " " && cells.length > 1 && cells.filter(isKnown).length < 2;
  return isName && !sheet.rows.slice(found + 1).every(hasNumbers) ? undefined : found;
}

export async function readRegionRows(
  bytes: Uint8Array,
  settings: Pick<Settings, "sheet" | "decimal" | "atlasColumns">,
): Promise<RegionRow[]> {
  let sheet = await readSheet(bytes, settings);
  // Under a single heading, spaces and commas are part of the labels.
  const [first] = sheet.rows;
  if (first.cells.length === 1 && isKnown(first.cells[0]))
    sheet = { ...sheet, rows: wholeLines(sheet, bytes) };
  const headerAt = headerOf(sheet, settings.atlasColumns !== undefined);
  if (headerAt === undefined) {
    if (!settings.atlasColumns) return readWithoutHeader(sheet, bytes);
    return readRows(sheet.rows, declaredColumns(settings.atlasColumns, first.cells), sheet);
  }
  const table = tableBelow("", sheet, headerAt);
  const columns = {
    ...columnsByHeading(table.columns),
    ...declaredColumns(settings.atlasColumns, table.columns),
  };
  if ([columns.label, columns.code, columns.x, columns.centre].every((at) => at === undefined)) {
    throw new FormatError("it has no column named label, and none named x, y and z.");
  }
  return readRows(table.rows, columns, sheet);
}

/** Number 0 is the space between regions in a lookup table, and has no row in a matrix. */
function isBackground({ label, aliases }: RegionRow): boolean {
  return aliases[0] === "0" && /^(unknown|background|none|\?+)$/i.test(label ?? "");
}

export async function readAtlasTable(
  bytes: Uint8Array,
  settings: Settings,
): Promise<{ regions: AtlasRegion[]; repairs: string[] }> {
  const omitted = new Set(listOf(settings.atlasOmit));
  const all = await readRegionRows(bytes, settings);
  const rows = all.filter((row) => !isBackground(row) && !omitted.has(row.label ?? ""));
  requireRegionCount(rows.length);
  if (settings.atlasOrder === "codes") rows.sort((a, b) => codeOf(a) - codeOf(b));
  const networkOf = commonSpelling(rows.flatMap(({ network }) => network ?? []));
  const given = rows.map((row, index) => row.label ?? numberedLabel(index));
  const labels = uniqueLabels(given);
  const regions = rows.map((row, index) => {
    const region = regionAt(labels[index], row.point);
    const side = row.hemisphere ?? "";
    const hemisphere = sideNamedBy(side) ?? (MIDLINE_WORD.test(side) ? null : region.hemisphere);
    return {
      ...region,
      aliases: row.aliases,
      hemisphere,
      network: row.network ? networkOf(row.network) : null,
    };
  });
  const repairs = [
    ...(all.some(isBackground) ? ["The atlas table's background row was left out."] : []),
    ...(new Set(given).size < given.length
      ? ['Repeated region labels were numbered, as in "Insula (2)".']
      : []),
  ];
  return { regions, repairs };
}
