import { isMissing, looksNumeric } from "../text/numbers.ts";
import type { NumericArray } from "./array.ts";
import { areNumbering, commentAsHeader, hasUnit, INDEX_HEADING, withLabels } from "./text-labels.ts";

const [TAB, NEWLINE, RETURN, SPACE, HASH, PLUS, COMMA, MINUS, POINT, ZERO, LETTER_E] = Array.from(
  "\t\n\r #+,-.0e",
  (character) => character.charCodeAt(0),
);
const POWERS_OF_TEN = Float64Array.from({ length: 301 }, (_, exponent) => Number(`1e${exponent}`));
const IRREGULAR = -1;

const decoder = new TextDecoder("utf-8", { fatal: true });

/** Text that needs no unquoting or trimming, and holds no other delimiter. */
function isLabel(cell: string): boolean {
  return (
    /^[^\s"'#%,;|](?:[^",;|\p{Cc}]*[^\s",;|])?$/u.test(cell) &&
    !looksNumeric(cell) &&
    !isMissing(cell) &&
    !hasUnit(cell)
  );
}

/** R puts every label in quotation marks. */
function unquote(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

function cellEnd(bytes: Uint8Array, start: number, end: number, delimiter: number): number {
  const found = bytes.subarray(start, end).indexOf(delimiter);
  return found < 0 ? end : start + found;
}

function specialValue(bytes: Uint8Array, start: number, end: number): number | undefined {
  const word = end - start > 4 ? "?" : String.fromCharCode(...bytes.subarray(start, end)).toLowerCase();
  if (word === "inf") return Infinity;
  return word === "nan" || word === "n/a" || word === "na" ? Number.NaN : undefined;
}

/**
 * Writes one line's numbers to `values` from `first` on, and gives the position after them. Sums of digits
 * are within a few units in a double's last place, far below what float32 keeps.
 */
function scanLine(
  bytes: Uint8Array,
  start: number,
  end: number,
  delimiter: number,
  values: Float32Array,
  first: number,
): number {
  let count = first;
  let at = start;
  for (;;) {
    let byte = bytes[at];
    while (byte === SPACE) byte = bytes[++at];
    if (at >= end) return delimiter === SPACE ? count : IRREGULAR;
    const cell = at;
    const negative = byte === MINUS;
    if (negative) byte = bytes[++at];
    const digitsStart = at;
    let mantissa = 0;
    let exponent = 0;
    for (; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]) mantissa = mantissa * 10 + (byte - ZERO);
    if (at === digitsStart) {
      at = cellEnd(bytes, cell, end, delimiter);
      const special = specialValue(bytes, cell, at);
      if (special === undefined) return IRREGULAR;
      values[count++] = special;
      byte = bytes[at];
    } else {
      if (byte === POINT) {
        const point = at;
        for (byte = bytes[++at]; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]) {
          mantissa = mantissa * 10 + (byte - ZERO);
        }
        exponent = point + 1 - at;
      }
      if ((byte | 0x20) === LETTER_E) {
        const sign = bytes[++at];
        if (sign === MINUS || sign === PLUS) at++;
        const powerStart = at;
        let power = 0;
        for (byte = bytes[at]; (byte - ZERO) >>> 0 < 10; byte = bytes[++at])
          power = power * 10 + (byte - ZERO);
        if (at === powerStart || at - powerStart > 3) return IRREGULAR;
        exponent += sign === MINUS ? -power : power;
      }
      if (exponent < -300 || exponent > 300 || at - cell > 100) return IRREGULAR;
      const size = exponent < 0 ? mantissa / POWERS_OF_TEN[-exponent] : mantissa * POWERS_OF_TEN[exponent];
      values[count++] = negative ? -size : size;
    }
    if (at >= end) return count;
    if (byte !== delimiter) return IRREGULAR;
    at++;
  }
}

/** Where each line that holds something starts and ends. */
function findLines(bytes: Uint8Array): [number, number][] {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const lines: [number, number][] = [];
  for (let start = 0, stop = 0; start < bytes.length; start = stop + 1) {
    stop = buffer.indexOf(NEWLINE, start);
    if (stop < 0) stop = bytes.length;
    const end = bytes[stop - 1] === RETURN ? stop - 1 : stop;
    if (end > start) lines.push([start, end]);
  }
  return lines;
}

function read(file: Uint8Array): NumericArray | undefined {
  // The scanner looks one byte past each line, and reading past the array would slow it for good.
  const bytes = file.at(-1) === NEWLINE ? file : Buffer.concat([file, Uint8Array.of(NEWLINE)]);
  const text = (start: number, end: number): string => decoder.decode(bytes.subarray(start, end));
  const all = findLines(bytes);
  // Of several comments, only the last can be a header.
  const lines = all.slice(
    Math.max(0, all.findIndex(([start]) => bytes[start] !== HASH || bytes[start + 1] !== SPACE) - 1),
  );
  if (lines.length < 3) return undefined;
  const last = text(...lines[lines.length - 1]);
  const delimiter = last.includes("\t") ? TAB : last.includes(",") ? COMMA : SPACE;
  const split = (line: string): string[] =>
    delimiter === SPACE ? line.trim().split(/ +/) : line.split(String.fromCharCode(delimiter)).map(unquote);
  const [top, bottom] = [split(text(...lines[0])), split(last)];
  const commented = top[0].startsWith("#") && !isMissing(top[0]);
  const indexed = delimiter !== SPACE && INDEX_HEADING.test(top[0]);
  const labelled = indexed || (delimiter !== SPACE && isLabel(bottom[0]));
  const width = bottom.length - Number(labelled);
  if (width < 2 || width * lines.length > bytes.length) return undefined;

  const areNames = (cells: string[]): boolean => cells.every(isLabel) || (indexed && areNumbering(cells));
  const headed = (indexed || isLabel(top[0])) && areNames(top.slice(1));
  const header = commented ? commentAsHeader(top, width) : headed ? top.slice(Number(labelled)) : undefined;
  if ((header && header.length !== width) || (indexed && !header)) return undefined;
  const body = lines.slice(Number(commented || headed));

  const values = new Float32Array(body.length * width);
  const rowLabels: string[] = [];
  for (const [row, [start, end]] of body.entries()) {
    const labelEnd = labelled ? cellEnd(bytes, start, end, delimiter) : start - 1;
    if (labelled) rowLabels.push(unquote(text(start, labelEnd)));
    if (scanLine(bytes, labelEnd + 1, end, delimiter, values, row * width) !== (row + 1) * width)
      return undefined;
  }
  return areNames(rowLabels)
    ? withLabels(values, width, labelled ? rowLabels : undefined, header)
    : undefined;
}

/**
 * The fast path for text as programs write it: one delimiter, decimal points, at most one header line and a
 * label before each row. It gives undefined for anything else, which the general reader then reads or explains.
 */
export function readPlainNumbers(bytes: Uint8Array): NumericArray | undefined {
  try {
    return read(bytes);
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}
