const MAGIC_AND_VERSION = [0x93, ...new TextEncoder().encode("NUMPY"), 1, 0];
const ALIGNMENT = 64;

/** What precedes little-endian float32 values, by rows, in a `.npy` file. The values can then be streamed. */
export function npyHeader(shape: readonly number[]): Uint8Array {
  const fields = `{'descr': '<f4', 'fortran_order': False, 'shape': (${shape.join(", ")},), }`;
  const start = MAGIC_AND_VERSION.length + 2;
  const length = Math.ceil((start + fields.length + 1) / ALIGNMENT) * ALIGNMENT - start;
  const text = new TextEncoder().encode(`${fields.padEnd(length - 1)}\n`);
  return Uint8Array.of(...MAGIC_AND_VERSION, length & 0xff, length >> 8, ...text);
}

export function float32Bytes(values: Float32Array): Uint8Array {
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}
