import { stripVTControlCharacters } from "node:util";

/** Names and labels come from users' files, and must not steer the terminal. */
function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n\t]/gu, " ");
}

/** Prints a command's result on standard output: `value` under `--json`, else `text`. */
export function printResult({ json }: { json?: boolean }, value: unknown, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(value) : printable(text)}\n`);
}

/** Says something beside the result, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Rows in aligned columns under a header. */
export function formatTable(header: string[], rows: unknown[][]): string {
  const show = (cell: unknown): string => (typeof cell === "string" ? cell : JSON.stringify(cell ?? null));
  const lines = [header, ...rows.map((row) => row.map(show))];
  const widths = header.map((_, column) =>
    lines.reduce((width, line) => Math.max(width, line[column].length), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
