// The inner loop of every dense matrix product. `Entry` is f32, f64 or i16, and the compiler makes one copy for
// each. It is unrolled because only named values stay in registers, and it stores neighbouring vectors from one
// base address, which is the pattern that V8 widens to 256 bits.

function addProduct<Entry>(sum: v128, a: v128, b: v128): v128 {
  if (isInteger<Entry>()) return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
  return sizeof<Entry>() === 8 ? f64x2.add(sum, f64x2.mul(a, b)) : f32x4.add(sum, f32x4.mul(a, b));
}

function spread<Entry>(address: usize): v128 {
  return sizeof<Entry>() === 8 ? v128.load64_splat(address) : v128.load32_splat(address);
}

/**
 * Four rows by 64 bytes of left · right, with strides and steps in bytes. Floats are added to `out`. Integers
 * come two steps of depth to a word, which `depth` counts as one, and their 32-bit sums replace `out`.
 */
export function tile<Entry>(
  out: usize,
  outStride: usize,
  left: usize,
  rowStep: usize,
  depthStep: usize,
  right: usize,
  rightStride: usize,
  depth: usize,
): void {
  const fresh = isInteger<Entry>();
  const zero = i32x4.splat(0);
  const out1 = out + outStride;
  const out2 = out1 + outStride;
  const out3 = out2 + outStride;
  let sum00 = fresh ? zero : v128.load(out);
  let sum01 = fresh ? zero : v128.load(out, 16);
  let sum02 = fresh ? zero : v128.load(out, 32);
  let sum03 = fresh ? zero : v128.load(out, 48);
  let sum10 = fresh ? zero : v128.load(out1);
  let sum11 = fresh ? zero : v128.load(out1, 16);
  let sum12 = fresh ? zero : v128.load(out1, 32);
  let sum13 = fresh ? zero : v128.load(out1, 48);
  let sum20 = fresh ? zero : v128.load(out2);
  let sum21 = fresh ? zero : v128.load(out2, 16);
  let sum22 = fresh ? zero : v128.load(out2, 32);
  let sum23 = fresh ? zero : v128.load(out2, 48);
  let sum30 = fresh ? zero : v128.load(out3);
  let sum31 = fresh ? zero : v128.load(out3, 16);
  let sum32 = fresh ? zero : v128.load(out3, 32);
  let sum33 = fresh ? zero : v128.load(out3, 48);
  for (const end = right + depth * rightStride; right !== end; right += rightStride, left += depthStep) {
    const b0 = v128.load(right);
    const b1 = v128.load(right, 16);
    const b2 = v128.load(right, 32);
    const b3 = v128.load(right, 48);
    const a0 = spread<Entry>(left);
    sum00 = addProduct<Entry>(sum00, a0, b0);
    sum01 = addProduct<Entry>(sum01, a0, b1);
    sum02 = addProduct<Entry>(sum02, a0, b2);
    sum03 = addProduct<Entry>(sum03, a0, b3);
    const a1 = spread<Entry>(left + rowStep);
    sum10 = addProduct<Entry>(sum10, a1, b0);
    sum11 = addProduct<Entry>(sum11, a1, b1);
    sum12 = addProduct<Entry>(sum12, a1, b2);
    sum13 = addProduct<Entry>(sum13, a1, b3);
    const a2 = spread<Entry>(left + 2 * rowStep);
    sum20 = addProduct<Entry>(sum20, a2, b0);
    sum21 = addProduct<Entry>(sum21, a2, b1);
    sum22 = addProduct<Entry>(sum22, a2, b2);
    sum23 = addProduct<Entry>(sum23, a2, b3);
    const a3 = spread<Entry>(left + 3 * rowStep);
    sum30 = addProduct<Entry>(sum30, a3, b0);
    sum31 = addProduct<Entry>(sum31, a3, b1);
    sum32 = addProduct<Entry>(sum32, a3, b2);
    sum33 = addProduct<Entry>(sum33, a3, b3);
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
