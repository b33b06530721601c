import { inflateSync } from "node:zlib";
import { type ArrayFile, type ArrayFormat, sizeOf } from "./array.ts";
import { type ElementType, fixedWidthTexts, latin1, readNumbers, viewOf, widthOf } from "./binary.ts";
import {
  DEEPEST_NESTING,
  denseFromColumns,
  Expansion,
  flattenVariables,
  type MatlabValue,
} from "./matlab-values.ts";

const HEADER_BYTES = 128;

/** How values are stored, which may be narrower than their class: doubles can be stored as bytes. */
const STORAGE: Record<number, ElementType> = {
  1: "i1",
  2: "u1",
  3: "i2",
  4: "u2",
  5: "i4",
  6: "u4",
  7: "f4",
  9: "f8",
  12: "i8",
  13: "u8",
  17: "u2",
  18: "u4",
};
const TAG = { matrix: 14, compressed: 15, utf8: 16 };
const CLASS = { cell: 1, struct: 2, char: 4, sparse: 5, firstNumeric: 6, lastNumeric: 15 };
const FLAG = { complex: 0x800, logical: 0x200 };

interface Element {
  tag: number;
  data: Uint8Array;
}

interface Source {
  littleEndian: boolean;
  expansion: Expansion;
}

function* elementsOf(bytes: Uint8Array, { littleEndian }: Source): Generator<Element> {
  const view = viewOf(bytes);
  for (let at = 0; at < bytes.length; ) {
    const word = view.getUint32(at, littleEndian);
    // Up to four bytes of data share eight bytes with their tag and their size.
    const small = word >>> 16;
    const [start, size] = small ? [at + 4, small] : [at + 8, view.getUint32(at + 4, littleEndian)];
    if (small > 4 || start + size > bytes.length) throw new RangeError("An element passes the end.");
    const tag = word & 0xffff;
    yield { tag, data: bytes.subarray(start, start + size) };
    at = tag === TAG.compressed ? start + size : at + 8 * Math.ceil((start + size - at) / 8);
  }
}

function numbersOf({ tag, data }: Element, source: Source, count?: number): ArrayLike<number> {
  if (tag === TAG.utf8) return Array.from(new TextDecoder().decode(data), (text) => text.codePointAt(0) ?? 0);
  const type = STORAGE[tag];
  return readNumbers(data, type, count ?? Math.floor(data.length / widthOf(type)), source.littleEndian);
}

function readStruct([width, names, ...members]: Element[], source: Source, depth: number): MatlabValue {
  const count = names.data.length / numbersOf(width, source)[0];
  const fields = fixedWidthTexts(names.data, count, "rows");
  const cells: MatlabValue[] = [];
  for (let start = 0; fields.length > 0 && start < members.length; start += fields.length) {
    cells.push({
      fields: fields.map((field, at) => [field, readMatrix(members[start + at], source, depth + 1)[1]]),
    });
  }
  return cells.length === 1 ? cells[0] : { cells };
}

function readMatrix(element: Element, source: Source, depth: number): [string, MatlabValue] {
  if (element.tag !== TAG.matrix || depth > DEEPEST_NESTING) throw new RangeError("Not a matrix.");
  if (element.data.length === 0) return ["", undefined];
  const [flagElement, lengths, nameElement, ...parts] = elementsOf(element.data, source);
  const flags = numbersOf(flagElement, source)[0];
  const kind = flags & 0xff;
  // Objects, such as MATLAB's tables and strings, are laid out differently and are opaque.
  if (kind > CLASS.lastNumeric || flags & FLAG.complex) return ["", undefined];
  const shape = Array.from(numbersOf(lengths, source));
  if (shape.some((length) => !(length >= 0))) throw new RangeError("Bad size.");
  const name = latin1(nameElement.data);
  switch (kind) {
    case CLASS.cell:
      return [name, { cells: parts.map((part) => readMatrix(part, source, depth + 1)[1]) }];
    case CLASS.struct:
      return [name, readStruct(parts, source, depth)];
    case CLASS.char:
      return [name, { texts: fixedWidthTexts(numbersOf(parts[0], source), shape[0], "columns") }];
    case CLASS.sparse: {
      const [rows, starts] = [numbersOf(parts[0], source), numbersOf(parts[1], source)];
      // MATLAB tags a logical sparse matrix's bytes as doubles.
      const values = flags & FLAG.logical ? new Uint8Array(rows.length).fill(1) : numbersOf(parts[2], source);
      return [name, denseFromColumns(shape, { rows, starts, values }, source.expansion)];
    }
    default:
      return [
        name,
        kind < CLASS.firstNumeric ? undefined : { shape, values: numbersOf(parts[0], source, sizeOf(shape)) },
      ];
  }
}

function inflate({ data }: Element, source: Source): Element {
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(data, { maxOutputLength: source.expansion.bytesLeft + 1, chunkSize: 2 ** 18 });
  } catch (error) {
    if (error instanceof RangeError) source.expansion.add(source.expansion.bytesLeft + 1);
    throw error;
  }
  source.expansion.add(bytes.length);
  const [element] = elementsOf(bytes, source);
  return element;
}

/** The last four bytes of the header give the version and the byte order. */
export function matVersion(bytes: Uint8Array): number | undefined {
  const order = latin1(bytes.subarray(HEADER_BYTES - 2, HEADER_BYTES));
  return order === "IM" || order === "MI"
    ? viewOf(bytes).getUint16(HEADER_BYTES - 4, order === "IM")
    : undefined;
}

/** What MATLAB saves with `-v6` and `-v7`, and SciPy by default. */
export const mat5: ArrayFormat = {
  name: "MATLAB",
  recognises: (bytes) => matVersion(bytes) === 0x100,
  read(bytes): ArrayFile {
    const source = { littleEndian: latin1(bytes.subarray(126, 127)) === "I", expansion: new Expansion() };
    const variables = Array.from(elementsOf(bytes.subarray(HEADER_BYTES), source), (element) =>
      readMatrix(element.tag === TAG.compressed ? inflate(element, source) : element, source, 0),
    );
    // MATLAB keeps the insides of its objects in a variable without a name.
    return flattenVariables(variables.filter(([name]) => name !== ""));
  },
};
