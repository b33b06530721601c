import { shortFloat32 } from "./float32.ts";
import { tsvCell, tsvLine } from "./tsv.ts";

/** A symmetric matrix, given by rows, with its regions' labels along the top and down the side. */
export function symmetricMatrixTsv(labels: readonly string[], square: Float32Array): string {
  const size = labels.length;
  const rows: string[][] = [];
  let text = tsvLine(["region", ...labels]);
  for (let i = 0; i < size; i++) {
    const row: string[] = new Array(size);
    // Printing numbers is nearly all the work, so each pair is printed once.
    for (let j = 0; j < i; j++) row[j] = rows[j][i];
    for (let j = i; j < size; j++) row[j] = tsvCell(shortFloat32(square[i * size + j]));
    rows.push(row);
    text += `${tsvCell(labels[i])}\t${row.join("\t")}\n`;
  }
  return text;
}

/** Frames × regions under a row of labels. */
export function seriesTsv(labels: readonly string[], series: Float32Array): string {
  let text = tsvLine(labels);
  for (let start = 0; start < series.length; start += labels.length) {
    text += tsvLine(Array.from(series.subarray(start, start + labels.length), shortFloat32));
  }
  return text;
}
