import Papa from "papaparse";
import { FormatError } from "../errors.ts";
import { LIMITS, requireBytesWithin } from "../limits.ts";
import { unguardText } from "../writers/tsv.ts";

export interface CellRow {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  /** Without surrounding spaces. */
  cells: string[];
}

export interface Cells {
  /** A space stands for any run of white space. */
  delimiter: string;
  /** Without empty lines, but with rows of empty cells, which can be a missing region. */
  rows: CellRow[];
}

/** In order of precedence, as commas may be decimal commas. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_LINES = 60;
const SPACED_DECIMAL_COMMAS = /^\s*(?:[^\s,\d][^\s,]* +)?(?:[-+]?\d+(?:,\d+)?(?:e[-+]?\d+)?(?: +|$)){3,}$/i;

export function decodeText(bytes: Uint8Array): string {
  requireBytesWithin(LIMITS.tableBytes, bytes.length, "this text takes");
  const text = new TextDecoder().decode(bytes);
  const bad = text.search(/[\0\uFFFD]/);
  if (bad < 0) return text;
  const line = splitLines(text.slice(0, bad)).length;
  throw new FormatError(
    `line ${line} is not UTF-8 text. If the file is text, save it as UTF-8; otherwise Commissure does not read its format.`,
  );
}

/** The delimiter that cuts most lines into the same number of cells. */
function chooseDelimiter(lines: string[]): string {
  const sample = lines.filter((line) => line.trim() && !/^\s*(# |%)/.test(line)).slice(0, SAMPLE_LINES);
  const unquoted = sample.map((line) => line.replaceAll(/"[^"]*"/g, "q"));
  const support = DELIMITERS.map((delimiter) => {
    const widths = unquoted.map((line) => line.split(delimiter).length).filter((width) => width > 1);
    const sameWidth = [...Map.groupBy(widths, (width) => width).values()].map((group) => group.length);
    return 2 * widths.length > sample.length ? Math.max(...sameWidth) : 0;
  });
  const best = Math.max(...support);
  if (best === 0) return " ";
  const delimiter = DELIMITERS[support.indexOf(best)];
  return delimiter === "," &&
    SPACED_DECIMAL_COMMAS.test(sample.at(-1)?.slice(0, 2000).replace(/\S*$/, "0") ?? "")
    ? " "
    : delimiter;
}

function splitOnSpaces(lines: string[]): CellRow[] {
  return lines.map((text, index) => ({
    line: index + 1,
    cells: Array.from(text.matchAll(/"([^"]*)"(?!\S)|\S+/g), ([bare, quoted]) => quoted ?? bare),
  }));
}

function splitOn(delimiter: string, lines: string[]): CellRow[] {
  // A space before an opening quote would make the quote part of the text.
  const text = lines.join("\n").replaceAll(new RegExp(`(^|[${delimiter}]) +"`, "gm"), '$1"');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let line = 1;
  const rows = data.map((cells) => {
    const row = { line: line++, cells };
    for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    return row;
  });
  if (errors.length > 0) {
    const place = rows[errors[0].row ?? 0].line;
    throw new FormatError(`line ${place} has a quotation mark that is not closed at the end of its cell.`);
  }
  return rows;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function splitCells(text: string): Cells {
  const lines = splitLines(text);
  // Excel takes, and some programs write, a first line that names the delimiter.
  const declared = /^"?sep=([\t;|,])"?\s*$/i.exec(lines[0])?.[1];
  if (declared) lines[0] = "";
  const delimiter = declared ?? chooseDelimiter(lines);
  const rows = (delimiter === " " ? splitOnSpaces(lines) : splitOn(delimiter, lines))
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => unguardText(cell.trim())) }))
    .filter(({ cells }) => cells.length > 1 || cells[0]);
  return { delimiter, rows };
}

export function filledCount(cells: string[]): number {
  return cells.reduce((count, cell) => count + Number(cell !== ""), 0);
}
