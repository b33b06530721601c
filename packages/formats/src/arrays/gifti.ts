import { unzipSync } from "node:zlib";
import { XMLParser } from "fast-xml-parser";
import { FormatError } from "../errors.ts";
import { LIMITS, requireBytesWithin } from "../limits.ts";
import { type ArrayFile, type ArrayFormat, columnMajor, rowMajor, sizeOf } from "./array.ts";
import { type ElementType, latin1, readNumbers, widthOf } from "./binary.ts";

const DATA_TYPES: Record<string, ElementType> = {
  NIFTI_TYPE_UINT8: "u1",
  NIFTI_TYPE_INT32: "i4",
  NIFTI_TYPE_FLOAT32: "f4",
  NIFTI_TYPE_FLOAT64: "f8",
};

function valuesOf(
  { Data, DataType, Encoding, Endian }: Record<string, string>,
  count: number,
): ArrayLike<number> {
  if (!Encoding.endsWith("Base64Binary")) {
    throw new FormatError(
      `its encoding is ${Encoding}. Save it as GZipBase64Binary, as nibabel does by default.`,
    );
  }
  const size = count * widthOf(DATA_TYPES[DataType]);
  requireBytesWithin(LIMITS.unpackedBytes, size, "it unpacks to");
  const stored = Buffer.from(Data, "base64");
  const bytes = Encoding === "GZipBase64Binary" ? unzipSync(stored, { maxOutputLength: size }) : stored;
  return readNumbers(bytes, DATA_TYPES[DataType], count, Endian !== "BigEndian");
}

/** One matrix in a `.shape.gii` file, as micapipe writes connectomes and time series. */
export const gifti: ArrayFormat = {
  name: "GIFTI",
  recognises: (bytes) => latin1(bytes.subarray(0, 512)).includes("<GIFTI"),
  read(bytes): ArrayFile {
    const parser = new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: "",
      parseTagValue: false,
      stopNodes: ["*.Data", "*.MetaData"],
      isArray: (tag) => tag === "DataArray",
    });
    const [array, ...more]: Record<string, string>[] = parser.parse(new TextDecoder().decode(bytes)).GIFTI
      .DataArray;
    if (more.length > 0 || array.Dimensionality !== "2") {
      throw new FormatError(
        "it holds a surface or maps of its vertices, and no matrix. Parcellate it first.",
      );
    }
    const shape = [Number(array.Dim0), Number(array.Dim1)];
    const strides = array.ArrayIndexingOrder === "ColumnMajorOrder" ? columnMajor(shape) : rowMajor(shape);
    return {
      arrays: [{ name: "", shape, strides, values: valuesOf(array, sizeOf(shape)) }],
      texts: new Map(),
    };
  },
};
