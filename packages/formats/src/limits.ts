import { FormatError } from "./errors.ts";

const MIB = 2 ** 20;

/** The stated limits of an import. `docs/importing.md` lists them. */
export const LIMITS = {
  fileBytes: 1024 * MIB,
  /** Tables are held as text, which costs many times their size. */
  tableBytes: 128 * MIB,
  /** What one compressed file may unpack to. */
  unpackedBytes: 1024 * MIB,
  uploadBytes: 64 * 1024 * MIB,
  files: 500_000,
  regions: 2_000,
  visits: 100_000,
  columns: 10_000,
  /** Of a participant id or a visit's name. */
  idCharacters: 200,
} as const;

export function describeBytes(bytes: number): string {
  const mebibytes = Math.ceil(bytes / MIB);
  return mebibytes < 1024 ? `${mebibytes} MiB` : `${Math.ceil(mebibytes / 102.4) / 10} GiB`;
}

/** `what` reads on into the size, as in "it unpacks to". */
export function requireBytesWithin(limit: number, bytes: number, what: string): void {
  if (bytes > limit) {
    throw new FormatError(
      `${what} ${describeBytes(bytes)}, and the limit is ${describeBytes(limit)}. Import it in smaller parts.`,
    );
  }
}

export function requireRegionCount(count: number): void {
  if (count < 2 || count > LIMITS.regions) {
    throw new FormatError(`it has ${count} regions, and an atlas may have from 2 to ${LIMITS.regions}.`);
  }
}
