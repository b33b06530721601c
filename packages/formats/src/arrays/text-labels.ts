import type { NumericArray } from "./array.ts";

/** Headings of a first column that counts or names the rows. */
export const INDEX_HEADING = /^(|unnamed: 0|index|node|region|roi|label|name|time|frame|volume|t|tr)$/i;

/** Such as `12 mm` or `5%`: a value that needs correcting, and no region's name. */
export function hasUnit(cell: string): boolean {
  return /^[-+]?\d[\d.,]*(?:\s\D{1,3}|%)$/.test(cell);
}

export function areNumbering(cells: string[]): boolean {
  return cells.every((cell) => /^\d+$/.test(cell)) && new Set(cells).size === cells.length;
}

/** AFNI writes region codes as `#2001 #2002`, and NumPy puts one `#` before a header. Other comments are prose. */
export function commentAsHeader(cells: string[], width: number): string[] | undefined {
  const names = cells.map((cell) => cell.replace(/^[#%]\s*/, "").trim()).filter(Boolean);
  const isProse = names.some((name) => name.endsWith(":")) || new Set(names).size < names.length;
  return names.length === width && !isProse ? names : undefined;
}

export function withLabels(
  values: Float32Array,
  width: number,
  rowLabels: string[] | undefined,
  columnLabels: string[] | undefined,
): NumericArray {
  const shape = [values.length / width, width];
  return { name: "", shape, strides: [width, 1], values, labels: [rowLabels, columnLabels] };
}
