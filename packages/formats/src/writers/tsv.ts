/** Null and NaN are missing, and are written as BIDS writes them. */
export type TsvCell = string | number | boolean | null;

const MISSING = "n/a";

/** What a spreadsheet would evaluate. Leading apostrophes count, so that guarding can be undone exactly. */
const FORMULA = /^['\s]*[=+\-@]/;
const SIGNED_NUMBER = /^[+-]\d+(\.\d+)?$/;
const CHUNK_CHARACTERS = 1 << 16;

/** The table in pieces of whole lines, so that any number of rows can be streamed. */
export function* tsvChunks(header: readonly string[], rows: Iterable<readonly TsvCell[]>): Generator<string> {
  let chunk = tsvLine(header);
  for (const row of rows) {
    if (chunk.length >= CHUNK_CHARACTERS) {
      yield chunk;
      chunk = "";
    }
    chunk += tsvLine(row);
  }
  yield chunk;
}

export function tsvText(header: readonly string[], rows: Iterable<readonly TsvCell[]>): string {
  return [...tsvChunks(header, rows)].join("");
}

export function tsvLine(cells: readonly TsvCell[]): string {
  return `${cells.map(tsvCell).join("\t")}\n`;
}

export function tsvCell(cell: TsvCell): string {
  if (typeof cell !== "string") return cell === null || Number.isNaN(cell) ? MISSING : String(cell);
  const text = FORMULA.test(cell) && !SIGNED_NUMBER.test(cell) ? `'${cell}` : cell;
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes off the apostrophe that keeps text such as `=A1` from being a formula. */
export function unguardText(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
