import { LONGEST_FLOAT32, printFloat32 } from "./float32.ts";
import { tsvCell, tsvLine } from "./tsv.ts";

const [TAB, NEWLINE] = [9, 10];
/** The most bytes that one UTF-16 unit takes in UTF-8. */
const WIDEST_CHARACTER = 3;
const WORD = 4;
const encoder = new TextEncoder();

/** Shared between calls, because fresh memory for the longest possible text costs more than printing does. */
let page = new Uint8Array(0);

function pageFor(text: string, cellCount: number): Uint8Array {
  const length = WIDEST_CHARACTER * text.length + cellCount * (LONGEST_FLOAT32 + 1) + WORD;
  if (page.length < length) page = new Uint8Array(length);
  return page;
}

/** A symmetric matrix, given by rows, with its regions' labels along the top and down the side. */
export function symmetricTsv(labels: readonly string[], square: Float32Array): Uint8Array {
  const size = labels.length;
  const header = tsvLine(["region", ...labels]);
  const bytes = pageFor(header + header, square.length);
  const words = new DataView(bytes.buffer);
  // Printing is most of the work, so a cell below the diagonal is copied from its mirror image. For each row
  // above, this is where the next cell to be copied starts.
  const nextCell = new Int32Array(size);
  const lengths = new Uint8Array(square.length);
  let at = encoder.encodeInto(header, bytes).written;
  for (let row = 0; row < size; row++) {
    at += encoder.encodeInto(`${tsvCell(labels[row])}\t`, bytes.subarray(at)).written;
    for (let column = 0; column < row; column++) {
      const from = nextCell[column];
      const length = lengths[column * size + row];
      for (let done = 0; done < length; done += WORD)
        words.setInt32(at + done, words.getInt32(from + done, true), true);
      nextCell[column] = from + length + 1;
      at += length;
      bytes[at++] = TAB;
    }
    for (let column = row; column < size; column++) {
      const end = printFloat32(square[row * size + column], bytes, at);
      lengths[row * size + column] = end - at;
      bytes[end] = TAB;
      at = end + 1;
      if (column === row) nextCell[row] = at;
    }
    bytes[at - 1] = NEWLINE;
  }
  return bytes.slice(0, at);
}

/** Frames × regions under a row of labels. */
export function seriesTsv(labels: readonly string[], series: Float32Array): Uint8Array {
  const header = tsvLine(labels);
  const bytes = pageFor(header, series.length);
  let at = encoder.encodeInto(header, bytes).written;
  for (let cell = 0; cell < series.length; cell++) {
    at = printFloat32(series[cell], bytes, at);
    bytes[at++] = (cell + 1) % labels.length === 0 ? NEWLINE : TAB;
  }
  return bytes.slice(0, at);
}
