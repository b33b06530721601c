import { FormatError } from "../errors.ts";
import { type ArrayFile, type ArrayFormat, columnMajor, rowMajor, sizeOf } from "./array.ts";
import { fixedWidthTexts, isElementType, latin1, readNumbers, viewOf } from "./binary.ts";

export function readNpy(bytes: Uint8Array, name: string): ArrayFile {
  const [headerStart, headerLength] =
    bytes[6] === 1 ? [10, viewOf(bytes).getUint16(8, true)] : [12, viewOf(bytes).getUint32(8, true)];
  const header = latin1(bytes.subarray(headerStart, headerStart + headerLength));
  const data = bytes.subarray(headerStart + headerLength);
  const order = /'fortran_order':\s*(True|False)/.exec(header);
  const lengths = /'shape':\s*\(([\d,\sL]*)\)/.exec(header);
  if (!order || !lengths) throw new RangeError("The header is incomplete.");
  const shape = lengths[1].match(/\d+/g)?.map(Number) ?? [];
  const [, byteOrder, kind, width] = /'descr':\s*'([<>|])(\w)(\d*)'/.exec(header) ?? [];
  const littleEndian = byteOrder !== ">";
  if (kind === "U" || kind === "S") {
    const codes = readNumbers(data, kind === "U" ? "u4" : "u1", sizeOf(shape) * Number(width), littleEndian);
    return { arrays: [], texts: new Map([[name, fixedWidthTexts(codes, sizeOf(shape), "rows")]]) };
  }
  if (kind === "O") {
    throw new FormatError(
      "it holds pickled Python objects, which are unsafe to load. In Python, save plain arrays with numpy.savez(file, fc=values, participant_id=numpy.array(ids, dtype=str)).",
    );
  }
  const type = kind === "b" ? "u1" : `${kind}${width}`;
  if (!isElementType(type)) {
    throw new FormatError("its values are not real numbers. Save them with array.astype(float).");
  }
  const strides = order[1] === "True" ? columnMajor(shape) : rowMajor(shape);
  const values = readNumbers(data, type, sizeOf(shape), littleEndian);
  return { arrays: [{ name, shape, strides, values }], texts: new Map() };
}

export const npy: ArrayFormat = {
  name: "NumPy",
  recognises: (bytes) => latin1(bytes.subarray(0, 6)) === "\x93NUMPY",
  read: (bytes) => readNpy(bytes, ""),
};
