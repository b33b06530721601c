import { LONGEST_FLOAT32, printFloat32 } from "./float32.ts";
import { tsvCell, tsvLine } from "./tsv.ts";

const [TAB, NEWLINE] = [9, 10];
const encoder = new TextEncoder();

function printRows(header: string, rowStarts: string[], values: Float32Array, width: number): Uint8Array {
  // No UTF-16 unit takes more than three bytes.
  const bytes = new Uint8Array(
    3 * (header + rowStarts.join("")).length + values.length * (LONGEST_FLOAT32 + 1),
  );
  let at = encoder.encodeInto(header, bytes).written;
  for (let row = 0; row * width < values.length; row++) {
    if (rowStarts[row]) at += encoder.encodeInto(rowStarts[row], bytes.subarray(at)).written;
    for (let cell = row * width; cell < (row + 1) * width; cell++) {
      at = printFloat32(values[cell], bytes, at);
      bytes[at++] = TAB;
    }
    bytes[at - 1] = NEWLINE;
  }
  return bytes.slice(0, at);
}

/** A square matrix, given by rows, with its regions' labels along the top and down the side. */
export function matrixTsv(labels: readonly string[], square: Float32Array): Uint8Array {
  return printRows(
    tsvLine(["region", ...labels]),
    labels.map((label) => `${tsvCell(label)}\t`),
    square,
    labels.length,
  );
}

/** Frames × regions under a row of labels. */
export function seriesTsv(labels: readonly string[], series: Float32Array): Uint8Array {
  return printRows(tsvLine(labels), [], series, labels.length);
}
