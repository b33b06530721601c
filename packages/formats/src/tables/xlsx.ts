import { XMLParser } from "fast-xml-parser";
import { asDamage, FormatError, quoteSome, Unanswered } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { CellRow, Cells } from "../text/cells.ts";
import { listZipWithin } from "../zip.ts";

const SECOND = 1000;
/** A formula with no stored result, as scripts write them. One whose result is empty text has the type `str`. */
const UNCOMPUTED =
  /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f(?: [^<>]*)?(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/;
const MERGED_DOWN = /<mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

function cellText(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? "").trim();
  // Times are fractions of a day, which can fall just short of their second.
  const time = new Date(Math.round(value.getTime() / SECOND) * SECOND);
  return time.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}

/** The workbook's reader gives values alone, so formulas and merges are looked up in the sheet's own part. */
function sheetXml(parts: Map<string, Uint8Array>, name: string): string {
  const text = (path: string): string => new TextDecoder().decode(parts.get(path));
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    trimValues: false,
  });
  const sheets = [parser.parse(text("xl/workbook.xml")).workbook.sheets.sheet].flat();
  const links = [parser.parse(text("xl/_rels/workbook.xml.rels")).Relationships.Relationship].flat();
  const { id } = sheets.find((sheet) => sheet.name === name);
  const target: string = links.find((link) => link.Id === id).Target;
  return text(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
}

/** A cell that is merged over several rows, such as a person's id beside their visits, holds for each. */
function fillMerged(rows: CellRow[], xml: string): void {
  for (const [, letters, first, last] of xml.matchAll(MERGED_DOWN)) {
    const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;
    const [top, ...below] = rows.slice(Number(first) - 1, Number(last));
    for (const { cells } of below) if (cells[column] === "") cells[column] = top.cells[column];
  }
}

export async function readWorksheet(bytes: Uint8Array, wanted: string | undefined): Promise<Cells> {
  // Unpacking each part first proves its size and checksum, which the workbook's reader takes on trust.
  const parts = new Map<string, Uint8Array>();
  for (const entry of await listZipWithin(bytes, LIMITS.tableBytes))
    parts.set(entry.name, await entry.bytes());
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await asDamage("Excel", () => readWorkbook(new Uint8Array(bytes).buffer));
  const filled = sheets.filter(({ data }) => data.length > 0);
  const names = filled.map(({ sheet }) => sheet);
  if (filled.length === 0) throw new FormatError("it is empty. Save or copy it again.");
  if (filled.length > 1 && wanted === undefined) {
    throw new Unanswered({ key: "sheet", prompt: "which sheet holds the table?", options: names });
  }
  const chosen = filled.length > 1 ? filled.find(({ sheet }) => sheet === wanted) : filled[0];
  if (!chosen) throw new FormatError(`it has no sheet "${wanted}". Its sheets are ${quoteSome(names, 10)}.`);
  const xml = await asDamage("Excel", () => sheetXml(parts, chosen.sheet));
  const uncomputed = UNCOMPUTED.exec(xml)?.[1];
  if (uncomputed) {
    throw new FormatError(
      `cell ${uncomputed} has a formula but no result. Open it in a spreadsheet and save it again.`,
    );
  }
  const rows = chosen.data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }));
  fillMerged(rows, xml);
  // Numbers were printed with a decimal point, as in a comma-separated file.
  return { delimiter: ",", rows };
}
