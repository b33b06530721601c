import type { FloatArray } from "../connectome/triangle.ts";
import { floats, kernels, roundUp, withArena } from "./runtime.ts";

/** For factors that already lie in kernel memory; assembly/product.ts describes the arguments. */
export interface ProductKernel {
  product(
    out: number,
    outStride: number,
    left: number,
    rowStep: number,
    depthStep: number,
    right: number,
    rightStride: number,
    rows: number,
    columns: number,
    depth: number,
  ): void;
}

export interface ProductShape {
  rows: number;
  depth: number;
  columns: number;
  /** `left` is stored as depth × rows. */
  transposeLeft?: boolean;
  /** `right` is stored as columns × depth. */
  transposeRight?: boolean;
}

/** Factors pass through kernel memory in blocks of this depth, so that a deep product needs little of it. */
const DEPTH_BLOCK = 256;

/** left (rows × depth) times right (depth × columns) in float32. All matrices are stored by rows. */
export function multiply(
  left: FloatArray,
  right: FloatArray,
  { rows, depth, columns, transposeLeft = false, transposeRight = false }: ProductShape,
  result: Float32Array = new Float32Array(rows * columns),
): Float32Array {
  if (left.length < rows * depth || right.length < depth * columns || result.length < rows * columns) {
    throw new RangeError(`The arrays are too short for a ${rows} × ${depth} × ${columns} product.`);
  }
  return withArena((allocate) => {
    const block = Math.min(depth, DEPTH_BLOCK);
    const width = roundUp(columns, 16);
    // An odd number of cache lines per row spreads a column over the whole cache.
    const stride = width | 16;
    const out = allocate(4 * rows * stride);
    const a = allocate(4 * rows * block);
    const b = allocate(4 * block * stride);
    const leftBlock = floats(a, rows * block);
    const rightBlock = floats(b, block * stride);
    for (let start = 0; start < depth; start += block) {
      const span = Math.min(block, depth - start);
      if (transposeLeft) leftBlock.set(left.subarray(start * rows, (start + span) * rows));
      else copyRows(left.subarray(start), depth, leftBlock, span, rows, span);
      if (transposeRight) {
        for (let column = 0; column < columns; column++) {
          for (let k = 0; k < span; k++) rightBlock[k * stride + column] = right[column * depth + start + k];
        }
      } else copyRows(right.subarray(start * columns), columns, rightBlock, stride, span, columns);
      const [rowStep, depthStep] = transposeLeft ? [1, rows] : [span, 1];
      kernels<ProductKernel>().product(out, stride, a, rowStep, depthStep, b, stride, rows, width, span);
    }
    copyRows(floats(out, rows * stride), stride, result, columns, rows, columns);
    return result;
  });
}

function copyRows(
  from: FloatArray,
  fromStride: number,
  to: Float32Array,
  toStride: number,
  rows: number,
  columns: number,
): void {
  for (let row = 0; row < rows; row++) {
    to.set(from.subarray(row * fromStride, row * fromStride + columns), row * toStride);
  }
}
