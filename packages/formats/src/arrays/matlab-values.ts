import { LIMITS, requireBytesWithin } from "../limits.ts";
import { type ArrayFile, columnMajor, type NumericArray } from "./array.ts";

/** What the three generations of MAT files have in common. Undefined is a class of no use here. */
export type MatlabValue =
  | { shape: number[]; values: ArrayLike<number> }
  | { texts: string[] }
  | { cells: MatlabValue[] }
  | { fields: [string, MatlabValue][] }
  | undefined;

/** No real file nests deeper; a damaged one could without end. */
export const DEEPEST_NESTING = 16;

/** Counts what compression and sparse storage expand to, and stops at the limit. */
export class Expansion {
  #bytes = 0;

  get bytesLeft(): number {
    return LIMITS.unpackedBytes - this.#bytes;
  }

  add(bytes: number): void {
    this.#bytes += bytes;
    requireBytesWithin(LIMITS.unpackedBytes, this.#bytes, "it unpacks to at least");
  }
}

/** Fills in MATLAB's compressed sparse columns. */
export function denseFromColumns(
  [rowCount, columnCount]: number[],
  sparse: { rows: ArrayLike<number>; starts: ArrayLike<number>; values: ArrayLike<number> },
  expansion: Expansion,
): MatlabValue {
  expansion.add(8 * rowCount * columnCount);
  const values = new Float64Array(rowCount * columnCount);
  for (let column = 0; column < columnCount; column++) {
    const [start, end] = [sparse.starts[column], sparse.starts[column + 1]];
    if (!(start >= 0 && start <= end && end <= sparse.values.length)) throw new RangeError("Bad column.");
    for (let at = start; at < end; at++) {
      if (!(sparse.rows[at] >= 0 && sparse.rows[at] < rowCount)) throw new RangeError("Bad row.");
      values[column * rowCount + sparse.rows[at]] = sparse.values[at];
    }
  }
  return { shape: [rowCount, columnCount], values };
}

/** A cell array of equal matrices is a stack, with the cells along its last axis. */
function stackOf(name: string, cells: MatlabValue[]): NumericArray | undefined {
  const matrices = cells.filter((cell) => cell !== undefined && "values" in cell);
  if (matrices.length < Math.max(2, cells.length)) return undefined;
  const [{ shape: each, values: first }] = matrices;
  if (matrices.some(({ shape }) => String(shape) !== String(each))) return undefined;
  const values = new Float64Array(first.length * matrices.length);
  for (const [index, matrix] of matrices.entries()) values.set(matrix.values, index * first.length);
  const shape = [...each, matrices.length];
  return { name, shape, strides: columnMajor(shape), values };
}

/** Names nested values as MATLAB would reach them: `result.fc`, `runs{2}`. */
export function flattenVariables(variables: [string, MatlabValue][]): ArrayFile {
  const file: ArrayFile = { arrays: [], texts: new Map() };
  const add = (name: string, value: MatlabValue): void => {
    if (!value) return;
    if ("values" in value) file.arrays.push({ name, ...value, strides: columnMajor(value.shape) });
    else if ("texts" in value) file.texts.set(name, value.texts);
    else if ("fields" in value) for (const [field, inner] of value.fields) add(`${name}.${field}`, inner);
    else addCells(name, value.cells);
  };
  const addCells = (name: string, cells: MatlabValue[]): void => {
    const texts = cells.filter((cell) => cell !== undefined && "texts" in cell);
    const stack = stackOf(name, cells);
    if (stack) file.arrays.push(stack);
    else if (texts.length < cells.length)
      for (const [at, cell] of cells.entries()) add(`${name}{${at + 1}}`, cell);
    else
      file.texts.set(
        name,
        texts.map((cell) => cell.texts.join(" ")),
      );
  };
  for (const [name, value] of variables) add(name, value);
  return file;
}
