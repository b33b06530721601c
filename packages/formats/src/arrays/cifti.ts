import { XMLParser } from "fast-xml-parser";
import { NIFTI2 } from "nifti-reader-js";
import { FormatError } from "../errors.ts";
import { type ArrayFile, type ArrayFormat, columnMajor, sizeOf } from "./array.ts";
import { type ElementType, latin1, readNumbers } from "./binary.ts";

const CIFTI_EXTENSION = 32;

const DATA_TYPES: Record<number, ElementType> = {
  2: "u1",
  4: "i2",
  8: "i4",
  16: "f4",
  64: "f8",
  256: "i1",
  512: "u2",
  768: "u4",
  1024: "i8",
  1280: "u8",
};

interface IndicesMap {
  AppliesToMatrixDimension: string;
  Parcel?: { Name: string }[];
}

function parcelsByAxis(xml: string): (string[] | undefined)[] {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    stopNodes: ["*.Parcel", "*.MetaData"],
    isArray: (tag) => tag === "MatrixIndicesMap" || tag === "Parcel",
  });
  const maps: IndicesMap[] = parser.parse(xml).CIFTI.Matrix.MatrixIndicesMap;
  return ["0", "1"].map((axis) =>
    maps
      .find((map) => map.AppliesToMatrixDimension.split(",").includes(axis))
      ?.Parcel?.map((parcel) => parcel.Name),
  );
}

/** Parcellated CIFTI-2: `pconn` and `ptseries`. */
export const cifti: ArrayFormat = {
  name: "CIFTI",
  recognises: (bytes) => latin1(bytes.subarray(4, 8)) === "n+2\0",
  read(bytes): ArrayFile {
    const header = new NIFTI2();
    header.readHeader(new Uint8Array(bytes).buffer);
    const extension = header.extensions.find(({ ecode }) => ecode === CIFTI_EXTENSION);
    const labels = extension && parcelsByAxis(new TextDecoder().decode(extension.edata).replaceAll("\0", ""));
    if (!labels?.some(Boolean) || header.dims[0] !== 6) {
      throw new FormatError(
        "it holds no matrix of parcels. Parcellate it with wb_command -cifti-parcellate.",
      );
    }
    const shape = header.dims.slice(5, 7);
    if (labels.some((names, axis) => names && names.length !== shape[axis]))
      throw new RangeError("Bad size.");
    const data = bytes.subarray(header.vox_offset);
    const stored = readNumbers(data, DATA_TYPES[header.datatypeCode], sizeOf(shape), header.littleEndian);
    const { scl_slope: slope, scl_inter: intercept } = header;
    const scaled = slope && (slope !== 1 || intercept);
    const values = scaled ? Float64Array.from(stored, (value) => value * slope + (intercept || 0)) : stored;
    return { arrays: [{ name: "", shape, strides: columnMajor(shape), values, labels }], texts: new Map() };
  },
};
