// The float32 matrix product. Every entry is summed in order of depth without fused multiply-add, so the
// bits are the same on any processor and for any tiling.
import { mulAdd, storeEight } from "./lanes";
import { tile } from "./tile";

/** Rows of the right factor that are worked on together, so that they stay in the first-level cache. */
const DEPTH_BLOCK: usize = 256;
/** Likewise for the left factor's rows and the second-level cache. */
const ROW_BLOCK: usize = 128;

/** Eight entries of one row, for the edges that the large tile leaves. */
function tile1x8(
  out: usize,
  left: usize,
  depthStep: usize,
  right: usize,
  rightStride: usize,
  depth: usize,
): void {
  let low = v128.load(out);
  let high = v128.load(out, 16);
  for (const end = right + depth * rightStride; right !== end; right += rightStride, left += depthStep) {
    const factor = v128.load32_splat(left);
    low = mulAdd(factor, v128.load(right), low);
    high = mulAdd(factor, v128.load(right, 16), high);
  }
  storeEight(out, low, high);
}

/**
 * out += left · right. `out` (rows × columns) and `right` (depth × columns) are stored by rows, and
 * `columns` is a multiple of 8. Entry (i, k) of `left` lies at i · rowStep + k · depthStep, so a transposed
 * left factor costs nothing. Strides and steps count floats.
 */
export function product(
  out: usize,
  outStride: usize,
  left: usize,
  rowStep: usize,
  depthStep: usize,
  right: usize,
  rightStride: usize,
  rows: usize,
  columns: usize,
  depth: usize,
): void {
  outStride *= 4;
  rowStep *= 4;
  depthStep *= 4;
  rightStride *= 4;
  for (let first: usize = 0; first < rows; first += ROW_BLOCK) {
    const last = min(first + ROW_BLOCK, rows);
    for (let start: usize = 0; start < depth; start += DEPTH_BLOCK) {
      const span = min(DEPTH_BLOCK, depth - start);
      const a = left + start * depthStep;
      for (let column: usize = 0; column < columns; column += 16) {
        const b = right + start * rightStride + 4 * column;
        const c = out + 4 * column;
        const wide = column + 16 <= columns;
        let row = first;
        for (; wide && row + 4 <= last; row += 4) {
          tile<f32>(
            c + row * outStride,
            outStride,
            a + row * rowStep,
            rowStep,
            depthStep,
            b,
            rightStride,
            span,
          );
        }
        for (; row < last; row++) {
          tile1x8(c + row * outStride, a + row * rowStep, depthStep, b, rightStride, span);
          if (wide)
            tile1x8(c + row * outStride + 32, a + row * rowStep, depthStep, b + 32, rightStride, span);
        }
      }
    }
  }
}
