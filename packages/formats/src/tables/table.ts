import { FormatError, quoteSome } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type CellRow, type Cells, decodeText, filledCount, splitCells } from "../text/cells.ts";
import { type DecimalMark, type NumberReader, numberReader } from "../text/numbers.ts";
import { isZip } from "../zip.ts";
import { readWorksheet } from "./xlsx.ts";

interface TableOptions {
  sheet?: string;
  decimal?: DecimalMark;
}

export interface Table {
  file: string;
  /** Unique, but empty for each column without a heading. */
  columns: string[];
  /** Each has one cell per column. */
  rows: CellRow[];
  readNumber: NumberReader;
  repairs: string[];
}

export interface Sheet extends Cells {
  readNumber: NumberReader;
}

const HEADER_SEARCH_ROWS = 30;
const OLD_WORKBOOK = [0xd0, 0xcf, 0x11, 0xe0];

/** A heading or a label without its letter case, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
}

/** The rows of a text table or a workbook that hold something other than a comment. */
export async function readSheet(bytes: Uint8Array, { sheet, decimal }: TableOptions): Promise<Sheet> {
  if (OLD_WORKBOOK.every((byte, at) => bytes[at] === byte)) {
    throw new FormatError("it is an .xls workbook, or has a password. Save it as .xlsx or CSV, without one.");
  }
  const { delimiter, rows: all } = isZip(bytes)
    ? await readWorksheet(bytes, sheet)
    : splitCells(decodeText(bytes));
  const isComment = ({ cells }: CellRow): boolean =>
    delimiter === " "
      ? cells[0].startsWith("#")
      : /^#( |$)/.test(cells[0]) && cells.length !== all.at(-1)?.cells.length;
  const rows = all.filter((row) => filledCount(row.cells) > 0 && !isComment(row));
  if (rows.length === 0) throw new FormatError("it is empty. Save or copy it again.");
  return { delimiter, rows, readNumber: numberReader({ rows, delimiter }, decimal) };
}

/** The position of the first row that is about as full as the table and names a column that `isKnown`. */
export function findHeader({ rows }: Sheet, isKnown: (heading: string) => boolean): number | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const known = top.map(({ cells }) => cells.filter((cell) => cell !== "" && isKnown(cell)).length);
  const fullest = Math.max(...top.map(({ cells }) => filledCount(cells)));
  const scores = top.map(({ cells }, at) => (2 * filledCount(cells) > fullest ? known[at] : 0));
  return Math.max(...scores) > 0 ? scores.indexOf(Math.max(...scores)) : undefined;
}

/** For a table with no known heading: the first row that is about as full as the fullest. */
export function firstFullRow({ rows }: Sheet): number {
  const counts = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => filledCount(cells));
  return counts.findIndex((count) => count >= 0.75 * Math.max(...counts));
}

export function tableBelow(file: string, { rows, delimiter, readNumber }: Sheet, headerAt: number): Table {
  const header = rows[headerAt];
  const columns = header.cells;
  if (columns.length > LIMITS.columns) {
    throw new FormatError(
      `line ${header.line} has ${columns.length} columns, and the limit is ${LIMITS.columns}.`,
    );
  }
  const repeated = columns.find((name, at) => name !== "" && columns.indexOf(name) < at);
  if (repeated) {
    throw new FormatError(
      `line ${header.line} names two columns ${quoteSome([repeated])}. Rename one of them.`,
    );
  }
  const repairs = headerAt > 0 ? ["Lines above the header were skipped."] : [];
  const isHeaderAgain = ({ cells }: CellRow): boolean => columns.every((name, at) => name === cells[at]);
  const body = rows.slice(headerAt + 1).filter((row) => !isHeaderAgain(row));
  const short = body.find(({ cells }) => cells.length > 1 && cells.length <= columns.findLastIndex(Boolean));
  if (short && delimiter === " ") {
    throw new FormatError(
      `line ${short.line} has ${short.cells.length} cells under ${columns.length} headings, and spaces do not show which is empty. Write n/a there.`,
    );
  }
  if (short)
    repairs.push(
      `Rows with fewer cells than headings, such as line ${short.line}, lack their last values. Check that none is shifted.`,
    );
  const padded = body.map(({ line, cells }) => {
    if (cells.slice(columns.length).some(Boolean)) {
      throw new FormatError(
        `line ${line} has ${cells.length} cells under ${columns.length} headings. Put quotation marks around any cell that holds the delimiter.`,
      );
    }
    return { line, cells: cells.length === columns.length ? cells : columns.map((_, at) => cells[at] ?? "") };
  });
  return { file, columns, rows: padded, readNumber, repairs };
}
