import { FormatError, quoteSome } from "../errors.ts";
import { type CellRow, decodeText, filledCount, splitCells } from "../text/cells.ts";
import { isMissing, looksNumeric, type NumberReader, numberReader } from "../text/numbers.ts";
import type { ArrayFile, ReadOptions } from "./array.ts";
import { readPlainNumbers } from "./plain-numbers.ts";
import { areNumbering, commentAsHeader, hasUnit, INDEX_HEADING, withLabels } from "./text-labels.ts";

const isText = (cell: string): boolean => !looksNumeric(cell) && !isMissing(cell);
const isBlank = ({ cells }: CellRow): boolean => cells.every((cell) => cell === "");
const isComment = ({ cells }: CellRow): boolean => /^[#%]/.test(cells[0]) && !isMissing(cells[0]);

/** Values, perhaps after a label. One stray word does not make a title of a row, so that it is reported. */
function holdsValues(row: CellRow, widest: number): boolean {
  const filled = row.cells.filter(Boolean);
  const values = filled.filter((cell) => !isText(cell)).length;
  if (filled.length === widest && looksNumeric(filled[0])) return true;
  if (isComment(row) || 2 * values < filled.length || values === 0) return false;
  return values === filled.length || 2 * filled.length > widest || !isText(filled[0]) || values > 1;
}

/** Spreadsheets pad a table with empty columns at its sides. */
function trimColumns(rows: CellRow[]): CellRow[] {
  let [first, last] = [Infinity, 0];
  for (const { cells } of rows.filter((row) => !isBlank(row))) {
    first = Math.min(first, cells.findIndex(Boolean));
    last = Math.max(last, cells.findLastIndex(Boolean));
  }
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(first, last + 1) }));
}

/** pandas writes a missing region of an unlabelled matrix as an empty row and an empty column. */
function blanksAreRegions(rows: CellRow[]): boolean {
  return (
    rows.every(({ cells }) => cells.length === rows.length && !cells.some(isText)) &&
    rows.every((row, index) => isBlank(row) === rows.every(({ cells }) => cells[index] === ""))
  );
}

interface Parts {
  header?: CellRow;
  comment?: CellRow;
  body: CellRow[];
  skipped: number;
}

function findParts(all: CellRow[]): Parts {
  if (all.some(isBlank) && !all.every(isBlank) && blanksAreRegions(all)) return { body: all, skipped: 0 };
  const rows = all.filter((row) => !isBlank(row));
  const widest = filledCount(rows[rows.length >> 1]?.cells ?? []);
  const isValues = (row: CellRow): boolean => holdsValues(row, widest);
  const [first, last] = [rows.findIndex(isValues), rows.findLastIndex(isValues)];
  if (first < 0) throw new FormatError("it holds no rows of numbers. Check that it is the right file.");
  const body = rows.slice(first, last + 1).filter((row) => !isComment(row));
  const above = rows[first - 1];
  const outside = [...rows.slice(0, first), ...rows.slice(last + 1)].filter((row) => !isComment(row)).length;
  if (above && isComment(above)) return { comment: above, body: trimColumns(body), skipped: outside };
  const width = Math.max(...body.slice(0, 50).map((row) => filledCount(row.cells)));
  if (above && filledCount(above.cells) >= Math.max(2, width / 2)) {
    const [header, ...trimmed] = trimColumns([above, ...body]);
    return { header, body: trimmed, skipped: outside - 1 };
  }
  const [top, ...rest] = trimColumns(body);
  // Numbered regions have an empty or worded corner before their numbers, as pandas and spreadsheets write.
  const hasCorner = (top.cells[0] === "" || isText(top.cells[0])) && rest.length > 0;
  const [across, down] = [top.cells.slice(1), rest.map(({ cells }) => cells[0])];
  // Counts with a blank diagonal have the same corner, but do not rise in steps of one.
  const blankDiagonal =
    rest[0]?.cells[1] === "" && across.some((cell, at) => Number(cell) !== Number(across[0]) + at);
  const isHeader = hasCorner && !blankDiagonal && areNumbering(across) && areNumbering(down);
  return isHeader
    ? { header: top, body: rest, skipped: outside }
    : { body: [top, ...rest], skipped: outside };
}

function commonWidth(body: CellRow[]): number {
  const groups = [...Map.groupBy(body, (row) => row.cells.length)];
  const [width] = groups.reduce((most, group) => (group[1].length > most[1].length ? group : most));
  const odd = body.find((row) => row.cells.length !== width);
  if (odd) {
    const cause = odd === body.at(-1) ? "The file looks truncated; copy it again" : "Correct that line";
    throw new FormatError(
      `line ${odd.line} has ${odd.cells.length} values where the others have ${width}. ${cause}.`,
    );
  }
  return width;
}

function readValues(body: CellRow[], from: number, width: number, readNumber: NumberReader): Float32Array {
  const values = new Float32Array(body.length * width);
  for (const [row, { line, cells }] of body.entries()) {
    for (let column = 0; column < width; column++) {
      const cell = cells[from + column];
      const value = readNumber(cell) ?? (isMissing(cell) ? Number.NaN : undefined);
      if (value === undefined) {
        throw new FormatError(
          `line ${line}, column ${from + column + 1} holds ${quoteSome([cell])}, which is not a number. Correct it, or write n/a for a missing value.`,
        );
      }
      values[row * width + column] = value;
    }
  }
  return values;
}

/** Reads text as people save it: any delimiter, decimal commas, titles, blank rows and quoted cells. */
export function readAnyText(bytes: Uint8Array, { decimal }: ReadOptions): ArrayFile {
  const text = decodeText(bytes);
  if (/^(version https:\/\/git-lfs|\/annex\/objects\/)/.test(text)) {
    throw new FormatError(
      "it is only a Git LFS or git-annex pointer. Fetch the data with git lfs pull or datalad get.",
    );
  }
  const { rows, delimiter } = splitCells(text);
  if (rows.length === 0) throw new FormatError("it is empty. Save or copy it again.");
  const { header, comment, body, skipped } = findParts(rows);
  const cellCount = commonWidth(body);
  const labelled =
    2 * body.filter(({ cells }) => isText(cells[0]) && !hasUnit(cells[0])).length > body.length ||
    (header !== undefined && (header.cells.length === cellCount - 1 || INDEX_HEADING.test(header.cells[0])));
  const width = cellCount - Number(labelled);
  if (width === 0) throw new FormatError("it holds no rows of numbers. Check that it is the right file.");
  // Words separated by spaces above the numbers are a title, unless there is one for each column.
  const fits = header && (header.cells.length === width || header.cells.length === cellCount);
  if (header && !fits && delimiter !== " ") {
    throw new FormatError(
      `line ${header.line} names ${header.cells.length} columns, but the rows below have ${cellCount}. Correct the header.`,
    );
  }
  const values = readValues(body, Number(labelled), width, numberReader({ rows: body, delimiter }, decimal));
  const columnLabels = fits ? header.cells.slice(-width) : comment && commentAsHeader(comment.cells, width);
  const rowLabels = labelled ? body.map(({ cells }) => cells[0]) : undefined;
  return {
    arrays: [withLabels(values, width, rowLabels, columnLabels)],
    texts: new Map(),
    repairs:
      skipped > 0 || (header && !fits) ? ["Lines of text above or below the numbers were skipped."] : [],
  };
}

/** CSV, TSV, AFNI's `.1D` and whatever else is numbers in rows. */
export function readText(bytes: Uint8Array, options: ReadOptions): ArrayFile {
  const plain = options.decimal === "comma" ? undefined : readPlainNumbers(bytes);
  return plain ? { arrays: [plain], texts: new Map() } : readAnyText(bytes, options);
}
