const MAGIC_AND_VERSION = [0x93, ...new TextEncoder().encode("NUMPY"), 1, 0];
const ALIGNMENT = 64;

/** What precedes the values, by rows, in a `.npy` file. They can then be streamed. `<f4` is float32. */
export function npyHeader(shape: readonly number[], type = "<f4"): Uint8Array {
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(", ")},), }`;
  const start = MAGIC_AND_VERSION.length + 2;
  const length = Math.ceil((start + fields.length + 1) / ALIGNMENT) * ALIGNMENT - start;
  const text = new TextEncoder().encode(`${fields.padEnd(length - 1)}\n`);
  return Uint8Array.of(...MAGIC_AND_VERSION, length & 0xff, length >> 8, ...text);
}

export function bytesOf(values: ArrayBufferView): Uint8Array {
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}

/** A list as float64, with NaN for null. */
export function npyNumbers(values: readonly (number | null)[]): Uint8Array[] {
  return [
    npyHeader([values.length], "<f8"),
    bytesOf(Float64Array.from(values, (value) => value ?? Number.NaN)),
  ];
}

/** A list as NumPy's fixed-width text, which loads without pickle. */
export function npyTexts(values: readonly string[]): Uint8Array[] {
  const texts = values.map((text) => Array.from(text, (character) => character.codePointAt(0) as number));
  const width = texts.reduce((widest, text) => Math.max(widest, text.length), 1);
  const codePoints = new Uint32Array(texts.length * width);
  for (const [row, text] of texts.entries()) codePoints.set(text, row * width);
  return [npyHeader([texts.length], `<U${width}`), bytesOf(codePoints)];
}
