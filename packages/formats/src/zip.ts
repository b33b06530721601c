import {
  BlobReader,
  ERR_UNSAFE_FILENAME,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { asDamage, FormatError } from "./errors.ts";
import { LIMITS, requireBytesWithin } from "./limits.ts";

interface ZipEntry {
  name: string;
  /** Unpacked. Reading stops with an error if the entry holds more than it declares. */
  size: number;
  bytes(): Promise<Uint8Array>;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

/** Archives that are whole, but that the library does not read. */
const REFUSALS = new Map([
  [ERR_UNSAFE_FILENAME, "the archive has names that start with / or ../. Unpack it first."],
  [
    ERR_UNSUPPORTED_COMPRESSION,
    "the archive has an unusual compression, such as bzip2 or LZMA. Unpack it first.",
  ],
]);

function explain(error: Error): never {
  const refusal = REFUSALS.get(error.message);
  throw refusal ? new FormatError(refusal) : error;
}

/** Reads only the archive's directory, so that a large archive costs no more than the entries taken from it. */
export async function listZip(archive: Blob): Promise<ZipEntry[]> {
  // Some writers of workbooks flag an entry differently in its two headers. The checksum still proves its content.
  const options = { useWebWorkers: false, checkCrc32: true, checkLocalDirectory: false };
  const reader = new ZipReader(new BlobReader(archive), options);
  const entries = await asDamage("zip", () => reader.getEntries().catch(explain));
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: entry.filename,
      size: entry.uncompressedSize,
      bytes: () =>
        asDamage("zip", () => {
          if (entry.encrypted) throw new FormatError("the archive has a password. Unpack it first.");
          requireBytesWithin(LIMITS.unpackedBytes, entry.uncompressedSize, "it unpacks to");
          return entry.getData(new Uint8ArrayWriter()).catch(explain);
        }),
    }));
}

/** For a format that is a zip archive inside, and is read whole. */
export async function listZipWithin(bytes: Uint8Array, limit: number): Promise<ZipEntry[]> {
  const entries = await listZip(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const unpacked = entries.reduce((sum, entry) => sum + entry.size, 0);
  requireBytesWithin(limit, unpacked, "it unpacks to");
  return entries;
}
