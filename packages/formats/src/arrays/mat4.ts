import { type ArrayFile, type ArrayFormat, sizeOf } from "./array.ts";
import { type ElementType, fixedWidthTexts, latin1, readNumbers, viewOf, widthOf } from "./binary.ts";
import { Expansion, flattenVariables, type MatlabValue } from "./matlab-values.ts";

const HEADER_BYTES = 20;
const PRECISIONS: ElementType[] = ["f8", "f4", "i4", "i2", "u2", "u1"];
const [TEXT, SPARSE] = [1, 2];

interface Header {
  littleEndian: boolean;
  type: ElementType;
  form: number;
  shape: number[];
  complex: boolean;
  nameLength: number;
}

/** Version 4 has no signature. Its first number's decimal digits give byte order, precision and form. */
function readHeader(bytes: Uint8Array): Header | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const littleEndian = viewOf(bytes).getUint32(0, true) < 1000;
  const [flags, rows, columns, imaginary, nameLength] = Array.from(readNumbers(bytes, "u4", 5, littleEndian));
  const digits = flags - (littleEndian ? 0 : 1000);
  const [type, form] = [PRECISIONS[Math.floor(digits / 10)], digits % 10];
  if (!type || form > SPARSE || imaginary > 1 || nameLength < 1 || nameLength > 1024) return undefined;
  return { littleEndian, type, form, shape: [rows, columns], complex: imaginary === 1, nameLength };
}

/** The columns hold 1-based rows, columns and values; the last row gives the size. */
function denseFromTriples(triples: ArrayLike<number>, length: number, expansion: Expansion): MatlabValue {
  const shape = [triples[length - 1], triples[2 * length - 1]];
  if (!shape.every((size) => Number.isInteger(size) && size >= 0)) throw new RangeError("Bad size.");
  expansion.add(8 * sizeOf(shape));
  const values = new Float64Array(sizeOf(shape));
  for (let at = 0; at < length - 1; at++) {
    values[(triples[length + at] - 1) * shape[0] + triples[at] - 1] = triples[2 * length + at];
  }
  return { shape, values };
}

export const mat4: ArrayFormat = {
  name: "MATLAB 4",
  recognises: (bytes) => readHeader(bytes) !== undefined,
  read(bytes): ArrayFile {
    const variables: [string, MatlabValue][] = [];
    const expansion = new Expansion();
    for (let at = 0; at < bytes.length; ) {
      const header = readHeader(bytes.subarray(at));
      if (!header) throw new RangeError("Bad variable.");
      const { littleEndian, type, form, shape, complex, nameLength } = header;
      const start = at + HEADER_BYTES + nameLength;
      const name = latin1(bytes.subarray(at + HEADER_BYTES, start - 1));
      const values = readNumbers(bytes.subarray(start), type, sizeOf(shape), littleEndian);
      at = start + values.length * widthOf(type) * (complex ? 2 : 1);
      if (complex || (form === SPARSE && shape[1] !== 3)) continue;
      if (form === TEXT) variables.push([name, { texts: fixedWidthTexts(values, shape[0], "columns") }]);
      else if (form === SPARSE) variables.push([name, denseFromTriples(values, shape[0], expansion)]);
      else variables.push([name, { shape, values }]);
    }
    return flattenVariables(variables);
  },
};
