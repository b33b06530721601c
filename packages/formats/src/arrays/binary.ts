import { FormatError } from "../errors.ts";

/** Named as NumPy names them: the kind, then the bytes. */
const ELEMENT_TYPES = {
  i1: Int8Array,
  u1: Uint8Array,
  i2: Int16Array,
  u2: Uint16Array,
  i4: Int32Array,
  u4: Uint32Array,
  i8: BigInt64Array,
  u8: BigUint64Array,
  f2: Float16Array,
  f4: Float32Array,
  f8: Float64Array,
};

export type ElementType = keyof typeof ELEMENT_TYPES;

export function isElementType(name: string): name is ElementType {
  return Object.hasOwn(ELEMENT_TYPES, name);
}

export function widthOf(type: ElementType): number {
  return ELEMENT_TYPES[type].BYTES_PER_ELEMENT;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function latin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}

/** The first `count` numbers of `bytes`, without a copy where their alignment and byte order allow. */
export function readNumbers(
  bytes: Uint8Array,
  type: ElementType,
  count: number,
  littleEndian: boolean,
): ArrayLike<number> {
  const width = widthOf(type);
  if (!(count >= 0 && count * width <= bytes.length)) {
    throw new FormatError(
      `it is cut short: it declares ${count} values and holds ${Math.floor(bytes.length / width)}. Save or copy it again.`,
    );
  }
  let data = bytes.subarray(0, count * width);
  if (!littleEndian || data.byteOffset % width !== 0) data = new Uint8Array(data);
  if (!littleEndian && width > 1) {
    Buffer.from(data.buffer)[width === 2 ? "swap16" : width === 4 ? "swap32" : "swap64"]();
  }
  return asNumbers(new ELEMENT_TYPES[type](data.buffer as ArrayBuffer, data.byteOffset, count));
}

export function asNumbers(values: ArrayLike<number> | BigInt64Array | BigUint64Array): ArrayLike<number> {
  return values instanceof BigInt64Array || values instanceof BigUint64Array
    ? Float64Array.from(values, Number)
    : values;
}

/** Cuts character codes into `count` texts, without the padding that made them equally long. */
export function fixedWidthTexts(
  codes: ArrayLike<number>,
  count: number,
  order: "rows" | "columns",
): string[] {
  const length = codes.length / count;
  return Array.from({ length: length >= 1 ? count : 0 }, (_, row) => {
    let text = "";
    for (let at = 0; at < length; at++) {
      text += String.fromCodePoint(codes[order === "rows" ? row * length + at : row + at * count]);
    }
    return text.replaceAll("\0", "").trim();
  });
}
