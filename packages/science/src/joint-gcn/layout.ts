import { roundUp } from "../kernels/runtime.ts";

/**
 * In kernel memory, regions come in blocks of sixteen: the eight even ones, then their eight odd partners.
 * Pooling neighbours and packing them into one word then need no shuffle. The last block is padded with zeros.
 */
export function positionOf(region: number): number {
  return (region & ~15) + 8 * (region & 1) + ((region >> 1) & 7);
}

export function widthOf(regionCount: number): number {
  return roundUp(regionCount, 16);
}

/** Neighbouring regions are pooled in twos; the last of an odd number gets an empty partner. */
export function poolCount(regionCount: number): number {
  return Math.ceil(regionCount / 2);
}

/** A graph as the kernels read it: padded float32, or 16-bit integers for products twice as fast. */
export type PackedGraphs = Float32Array | Int16Array;
export type GraphFormat = Float32ArrayConstructor | Int16ArrayConstructor;

/** On a small atlas, rounding the other factor to 16 bits takes about as long as it saves. */
export function formatFor(regionCount: number): GraphFormat {
  return regionCount <= 48 ? Float32Array : Int16Array;
}

export function formatOf(graphs: PackedGraphs): GraphFormat {
  return graphs instanceof Int16Array ? Int16Array : Float32Array;
}

export function packedLength(regionCount: number, format: GraphFormat): number {
  const width = widthOf(regionCount);
  return width * (format === Int16Array ? 2 * poolCount(regionCount) : width);
}

/** Fills `packed` from a square matrix, and returns the worth of one unit of it. */
export function packGraph(square: Float64Array, regionCount: number, packed: PackedGraphs): number {
  if (packed instanceof Int16Array) return roundGraph(square, regionCount, packed);
  const width = widthOf(regionCount);
  for (let row = 0; row < regionCount; row++) {
    scatterRegions(
      square.subarray(row * regionCount, (row + 1) * regionCount),
      packed.subarray(positionOf(row) * width),
    );
  }
  return 1;
}

/** With the rows that the kernel multiplies it by, this keeps every sum within 32 bits. */
const LONGEST_COLUMN = 65_000;
const LARGEST_ENTRY = 32_767;

/** The 16-bit kernel reads panels of sixteen columns, with two neighbouring rows to a word. */
function roundGraph(square: Float64Array, regionCount: number, packed: Int16Array): number {
  const squares = new Float64Array(regionCount);
  let largest = Number.MIN_VALUE;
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
      packed[start + offsets[column]] = Math.floor(square[at] * scale + 0.5);
    }
  }
  return unit;
}

/** Copies one value per region into a padded row. */
export function scatterRegions(values: ArrayLike<number>, row: Float32Array): void {
  for (let region = 0; region < values.length; region++) row[positionOf(region)] = values[region];
}
