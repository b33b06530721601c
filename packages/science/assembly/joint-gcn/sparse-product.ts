// The dense layer's backward pass. ReLU and dropout zero about two thirds of its gradients, and those are skipped.
import { mulAdd } from "../lanes";

const STRIP_BYTES: usize = 256;

/** Lists a row's non-zero entries, each with the byte offset of its row in the right factor, and returns the end. */
function listEntries(list: usize, left: usize, step: usize, rightStride: usize, depth: usize): usize {
  for (let k: usize = 0; k < depth; k++, left += step) {
    const value = load<f32>(left);
    store<f32>(list, value);
    store<usize>(list, k * rightStride, 4);
    list += <usize>(value !== 0) * 8;
  }
  return list;
}

/** Sixty-four entries of one row. */
function strip(out: usize, list: usize, end: usize, right: usize): void {
  let sum0 = f32x4.splat(0);
  let sum1 = f32x4.splat(0);
  let sum2 = f32x4.splat(0);
  let sum3 = f32x4.splat(0);
  let sum4 = f32x4.splat(0);
  let sum5 = f32x4.splat(0);
  let sum6 = f32x4.splat(0);
  let sum7 = f32x4.splat(0);
  let sum8 = f32x4.splat(0);
  let sum9 = f32x4.splat(0);
  let sum10 = f32x4.splat(0);
  let sum11 = f32x4.splat(0);
  let sum12 = f32x4.splat(0);
  let sum13 = f32x4.splat(0);
  let sum14 = f32x4.splat(0);
  let sum15 = f32x4.splat(0);
  for (; list < end; list += 8) {
    const a = v128.load32_splat(list);
    const row = right + load<usize>(list, 4);
    sum0 = mulAdd(a, v128.load(row), sum0);
    sum1 = mulAdd(a, v128.load(row, 16), sum1);
    sum2 = mulAdd(a, v128.load(row, 32), sum2);
    sum3 = mulAdd(a, v128.load(row, 48), sum3);
    sum4 = mulAdd(a, v128.load(row, 64), sum4);
    sum5 = mulAdd(a, v128.load(row, 80), sum5);
    sum6 = mulAdd(a, v128.load(row, 96), sum6);
    sum7 = mulAdd(a, v128.load(row, 112), sum7);
    sum8 = mulAdd(a, v128.load(row, 128), sum8);
    sum9 = mulAdd(a, v128.load(row, 144), sum9);
    sum10 = mulAdd(a, v128.load(row, 160), sum10);
    sum11 = mulAdd(a, v128.load(row, 176), sum11);
    sum12 = mulAdd(a, v128.load(row, 192), sum12);
    sum13 = mulAdd(a, v128.load(row, 208), sum13);
    sum14 = mulAdd(a, v128.load(row, 224), sum14);
    sum15 = mulAdd(a, v128.load(row, 240), sum15);
  }
  v128.store(out, sum0);
  v128.store(out, sum1, 16);
  v128.store(out, sum2, 32);
  v128.store(out, sum3, 48);
  v128.store(out, sum4, 64);
  v128.store(out, sum5, 80);
  v128.store(out, sum6, 96);
  v128.store(out, sum7, 112);
  v128.store(out, sum8, 128);
  v128.store(out, sum9, 144);
  v128.store(out, sum10, 160);
  v128.store(out, sum11, 176);
  v128.store(out, sum12, 192);
  v128.store(out, sum13, 208);
  v128.store(out, sum14, 224);
  v128.store(out, sum15, 240);
}

/**
 * out = left · right, with arguments as for `product`, but one stride for `out` and `right`. It works on whole
 * strips of 64 columns. `lists` has room for rows × (depth + 2) pairs of floats.
 */
export function sparseProduct(
  out: usize,
  left: usize,
  rowStep: usize,
  depthStep: usize,
  right: usize,
  stride: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  lists: usize,
): void {
  stride *= 4;
  const listBytes = (depth + 2) * 8;
  for (let row: usize = 0; row < rows; row++) {
    const list = lists + row * listBytes;
    store<usize>(list, listEntries(list + 8, left + row * rowStep * 4, depthStep * 4, stride, depth));
  }
  for (let column: usize = 0; column < columns * 4; column += STRIP_BYTES) {
    for (let row: usize = 0; row < rows; row++) {
      const list = lists + row * listBytes;
      strip(out + row * stride + column, list + 8, load<usize>(list), right + column);
    }
  }
}
