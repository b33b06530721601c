import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";

/** The rows of a TSV result file, as text by column name. */
export function readTsv(folder: string, name: string): Record<string, string>[] {
  return parse(readFileSync(join(folder, name)), { delimiter: "\t", columns: true });
}

function unpack(base64: string): ArrayBuffer {
  return Uint8Array.from(Buffer.from(base64, "base64")).buffer;
}

export const unpackFloats = (base64: string): Float32Array => new Float32Array(unpack(base64));
export const unpackInts = (base64: string): Int32Array => new Int32Array(unpack(base64));
