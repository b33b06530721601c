import type { DecimalMark } from "../text/numbers.ts";

/** A view of a file's numbers in their stored type and order. Element (i, j) is at i·strides[0] + j·strides[1]. */
export interface NumericArray {
  /** The variable, in a file that holds several. */
  name: string;
  shape: number[];
  strides: number[];
  values: ArrayLike<number>;
  /** One list of names, or none, for each axis. */
  labels?: (string[] | undefined)[];
}

export interface ArrayFile {
  arrays: NumericArray[];
  /** The file's lists of text by variable: region names or participant ids. */
  texts: Map<string, string[]>;
  /** What the reader passed over. */
  repairs?: string[];
}

export interface ReadOptions {
  decimal?: DecimalMark;
}

export interface ArrayFormat {
  name: string;
  /** By content, since names and extensions drift. */
  recognises(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array, options: ReadOptions): ArrayFile | Promise<ArrayFile>;
}

export function sizeOf(shape: number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** NumPy's default: the last axis varies fastest. */
export function rowMajor(shape: number[]): number[] {
  return shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));
}

/** MATLAB's, Fortran's and NIfTI's order: the first axis varies fastest. */
export function columnMajor(shape: number[]): number[] {
  return shape.map((_, axis) => sizeOf(shape.slice(0, axis)));
}

export function describeShape({ shape }: Pick<NumericArray, "shape">): string {
  return shape.join(" × ");
}
