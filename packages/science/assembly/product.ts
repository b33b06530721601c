// The float32 matrix product. Every entry is summed in order of depth without fused multiply-add, so the
// bits are the same on any processor and for any tiling.

/** Rows of the right factor that are worked on together, so that they stay in the first-level cache. */
const DEPTH_BLOCK: usize = 256;
/** Likewise for the left factor's rows and the second-level cache. */
const ROW_BLOCK: usize = 128;

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

// The tiles take strides in bytes. Each stores neighbouring vectors from one base address, which is the
// pattern that V8 widens to 256 bits.

function tile4x16(
  out: usize,
  outStride: usize,
  left: usize,
  rowStep: usize,
  depthStep: usize,
  right: usize,
  rightStride: usize,
  depth: usize,
): void {
  const out1 = out + outStride;
  const out2 = out1 + outStride;
  const out3 = out2 + outStride;
  let sum00 = v128.load(out);
  let sum01 = v128.load(out, 16);
  let sum02 = v128.load(out, 32);
  let sum03 = v128.load(out, 48);
  let sum10 = v128.load(out1);
  let sum11 = v128.load(out1, 16);
  let sum12 = v128.load(out1, 32);
  let sum13 = v128.load(out1, 48);
  let sum20 = v128.load(out2);
  let sum21 = v128.load(out2, 16);
  let sum22 = v128.load(out2, 32);
  let sum23 = v128.load(out2, 48);
  let sum30 = v128.load(out3);
  let sum31 = v128.load(out3, 16);
  let sum32 = v128.load(out3, 32);
  let sum33 = v128.load(out3, 48);
  for (const end = right + depth * rightStride; right !== end; right += rightStride, left += depthStep) {
    const b0 = v128.load(right);
    const b1 = v128.load(right, 16);
    const b2 = v128.load(right, 32);
    const b3 = v128.load(right, 48);
    const a0 = v128.load32_splat(left);
    sum00 = addProduct(sum00, a0, b0);
    sum01 = addProduct(sum01, a0, b1);
    sum02 = addProduct(sum02, a0, b2);
    sum03 = addProduct(sum03, a0, b3);
    const a1 = v128.load32_splat(left + rowStep);
    sum10 = addProduct(sum10, a1, b0);
    sum11 = addProduct(sum11, a1, b1);
    sum12 = addProduct(sum12, a1, b2);
    sum13 = addProduct(sum13, a1, b3);
    const a2 = v128.load32_splat(left + 2 * rowStep);
    sum20 = addProduct(sum20, a2, b0);
    sum21 = addProduct(sum21, a2, b1);
    sum22 = addProduct(sum22, a2, b2);
    sum23 = addProduct(sum23, a2, b3);
    const a3 = v128.load32_splat(left + 3 * rowStep);
    sum30 = addProduct(sum30, a3, b0);
    sum31 = addProduct(sum31, a3, b1);
    sum32 = addProduct(sum32, a3, b2);
    sum33 = addProduct(sum33, a3, b3);
  }
  v128.store(out, sum00);
  v128.store(out, sum01, 16);
  v128.store(out, sum02, 32);
  v128.store(out, sum03, 48);
  v128.store(out1, sum10);
  v128.store(out1, sum11, 16);
  v128.store(out1, sum12, 32);
  v128.store(out1, sum13, 48);
  v128.store(out2, sum20);
  v128.store(out2, sum21, 16);
  v128.store(out2, sum22, 32);
  v128.store(out2, sum23, 48);
  v128.store(out3, sum30);
  v128.store(out3, sum31, 16);
  v128.store(out3, sum32, 32);
  v128.store(out3, sum33, 48);
}

/** Eight entries of one row, for the edges that the large tile leaves. */
function tile1x8(
  out: usize,
  left: usize,
  depthStep: usize,
  right: usize,
  rightStride: usize,
  depth: usize,
): void {
  let sum00 = v128.load(out);
  let sum01 = v128.load(out, 16);
  for (const end = right + depth * rightStride; right !== end; right += rightStride, left += depthStep) {
    const b0 = v128.load(right);
    const b1 = v128.load(right, 16);
    const a0 = v128.load32_splat(left);
    sum00 = addProduct(sum00, a0, b0);
    sum01 = addProduct(sum01, a0, b1);
  }
  v128.store(out, sum00);
  v128.store(out, sum01, 16);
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
          tile4x16(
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
