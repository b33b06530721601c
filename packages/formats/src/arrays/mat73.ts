import { runInNewContext } from "node:vm";
import type { Dataset, DatasetRegion, Entity, File, Group, Reference } from "h5wasm";
import { FormatError } from "../errors.ts";
import { type ArrayFile, type ArrayFormat, sizeOf } from "./array.ts";
import { asNumbers, fixedWidthTexts } from "./binary.ts";
import { matVersion } from "./mat5.ts";
import {
  DEEPEST_NESTING,
  denseFromColumns,
  Expansion,
  flattenVariables,
  type MatlabValue,
} from "./matlab-values.ts";

const NUMERIC_CLASS = /^(double|single|logical|u?int\d+)$/;

/** The HDF5 library can loop for ever on damaged bytes, so it gets a generous deadline. */
const DEADLINE = { milliseconds: 10_000, perByte: 1e-3 };

interface Source {
  file: File;
  expansion: Expansion;
}

function numbersOf(dataset: Dataset, { expansion }: Source): ArrayLike<number> {
  const { total_size: count, size: width } = dataset.metadata;
  expansion.add(count * width);
  const values = dataset.value;
  if (!ArrayBuffer.isView(values)) throw new FormatError("its values are not real numbers.");
  return asNumbers(values);
}

function readGroup(group: Group, source: Source, depth: number): [string, MatlabValue][] {
  const names = group.keys().filter((name) => !name.startsWith("#"));
  return names.map((name) => [name, readEntity(group.get(name), source, depth + 1)]);
}

function readSparse(group: Group, source: Source): MatlabValue {
  // A matrix of zeros has only its column starts.
  const [rows, starts, values] = ["ir", "jc", "data"].map((name) =>
    group.keys().includes(name) ? numbersOf(group.get(name) as Dataset, source) : [],
  );
  const shape = [Number(group.attrs.MATLAB_sparse.value), starts.length - 1];
  return denseFromColumns(shape, { rows, starts, values }, source.expansion);
}

function readEntity(entity: Entity | DatasetRegion | null, source: Source, depth: number): MatlabValue {
  if (depth > DEEPEST_NESTING) throw new RangeError("Nested too deeply.");
  if (!entity || !("attrs" in entity)) return undefined;
  const { attrs } = entity;
  if ("keys" in entity) {
    return attrs.MATLAB_sparse ? readSparse(entity, source) : { fields: readGroup(entity, source, depth) };
  }
  if (!("shape" in entity)) return undefined;
  const kind = String(attrs.MATLAB_class?.value);
  if (attrs.MATLAB_empty) return kind === "char" ? { texts: [] } : undefined;
  // HDF5 lists the slowest axis first, and MATLAB the fastest.
  const shape = (entity.shape ?? []).toReversed();
  if (kind === "cell") {
    source.expansion.add(64 * sizeOf(shape));
    const cells = (entity.value as Reference[]).map((reference) => source.file.dereference(reference));
    return { cells: cells.map((cell) => readEntity(cell, source, depth + 1)) };
  }
  if (kind === "char") return { texts: fixedWidthTexts(numbersOf(entity, source), shape[0], "columns") };
  return NUMERIC_CLASS.test(kind) && !entity.metadata.compound_type
    ? { shape, values: numbersOf(entity, source) }
    : undefined;
}

/** HDF5 behind a MATLAB header. The library is the browser's build, which cannot reach the server's files. */
export const mat73: ArrayFormat = {
  name: "MATLAB 7.3",
  recognises: (bytes) => matVersion(bytes) === 0x200,
  async read(bytes): Promise<ArrayFile> {
    const hdf5 = await import("h5wasm");
    const { FS, activate_throwing_error_handler: throwOnErrors } = await hdf5.ready;
    throwOnErrors();
    const path = `/${crypto.randomUUID()}`;
    FS.writeFile(path, bytes);
    const read = (): ArrayFile => {
      const file = new hdf5.File(path, "r");
      try {
        return flattenVariables(readGroup(file, { file, expansion: new Expansion() }, 0));
      } finally {
        file.close();
      }
    };
    try {
      const timeout = Math.ceil(DEADLINE.milliseconds + DEADLINE.perByte * bytes.length);
      return runInNewContext("read()", { read }, { timeout });
    } finally {
      FS.unlink(path);
    }
  },
};
