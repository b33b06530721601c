import { sum } from "../statistics/descriptive.ts";
import { poolCount, positionOf, scatterRegions, widthOf } from "./layout.ts";

/** How the kernels hold a graph. Products with 16-bit integers are twice as fast. */
export type Precision = "float32" | "int16";

/** On a small atlas, rounding the other factor to 16 bits takes about as long as it saves. */
export function precisionFor(regionCount: number): Precision {
  return regionCount <= 48 ? "float32" : "int16";
}

/** A 16-bit graph starts with a row of floats, and a cache line that holds the worth of one unit. */
function headerFloats(regionCount: number): number {
  return widthOf(regionCount) + 16;
}

export function packedBytes(regionCount: number, precision: Precision): number {
  const width = widthOf(regionCount);
  return (
    4 * (precision === "float32" ? width * width : headerFloats(regionCount) + width * poolCount(regionCount))
  );
}

/** Fills `packed` from a non-negative square matrix, and returns it. */
export function packGraph(
  square: Float64Array,
  regionCount: number,
  precision: Precision,
  packed: Uint8Array,
): Uint8Array {
  const values = new Float32Array(packed.buffer, packed.byteOffset, packed.length / 4);
  if (precision === "float32") {
    for (let row = 0; row < regionCount; row++) {
      const entries = square.subarray(row * regionCount, (row + 1) * regionCount);
      scatterRegions(entries, values.subarray(positionOf(row) * widthOf(regionCount)));
    }
    return packed;
  }
  const { u, rest } = splitOffRankOne(square, regionCount);
  const header = 4 * headerFloats(regionCount);
  const words = new Int16Array(packed.buffer, packed.byteOffset + header, (packed.length - header) / 2);
  scatterRegions(u, values);
  values[widthOf(regionCount)] = roundIntoPanels(rest, regionCount, words);
  return packed;
}

/** Most of a dense graph is u uᵀ. Keeping that part in float32 leaves a small rest, which rounds finely. */
function splitOffRankOne(square: Float64Array, regionCount: number): { u: Float32Array; rest: Float64Array } {
  const sums = Float64Array.from({ length: regionCount }, (_, row) =>
    sum(square.subarray(row * regionCount, (row + 1) * regionCount)),
  );
  const scale = Math.sqrt(sum(sums)) || 1;
  const u = Float32Array.from(sums, (total) => total / scale);
  const rest = new Float64Array(square.length);
  for (let row = 0, at = 0; row < regionCount; row++) {
    for (let column = 0; column < regionCount; column++, at++) rest[at] = square[at] - u[row] * u[column];
  }
  return { u, rest };
}

/** With the rows that the kernel multiplies it by, this keeps every sum within 32 bits. */
const LONGEST_COLUMN = 65_000;
const LARGEST_ENTRY = 32_767;

/** Writes panels of sixteen columns, with two neighbouring rows to a word. Returns the worth of one unit. */
function roundIntoPanels(square: Float64Array, regionCount: number, words: Int16Array): number {
  const squares = new Float64Array(regionCount);
  let largest = 0;
  for (let row = 0, at = 0; row < regionCount; row++) {
    for (let column = 0; column < regionCount; column++, at++) {
      squares[column] += square[at] * square[at];
      if (Math.abs(square[at]) > largest) largest = Math.abs(square[at]);
    }
  }
  const longest = Math.sqrt(Math.max(...squares));
  const unit = Math.max(longest / LONGEST_COLUMN, largest / LARGEST_ENTRY, Number.EPSILON);
  const panelLength = 32 * poolCount(regionCount);
  const offsets = Int32Array.from(
    squares,
    (_, column) => (column >> 4) * panelLength + 2 * (positionOf(column) & 15),
  );
  const scale = 1 / unit;
  for (let row = 0, at = 0; row < regionCount; row++) {
    const start = 32 * (row >> 1) + (row & 1);
    for (let column = 0; column < regionCount; column++, at++) {
      words[start + offsets[column]] = Math.floor(square[at] * scale + 0.5);
    }
  }
  return unit;
}
