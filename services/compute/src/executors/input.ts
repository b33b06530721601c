import { createHash, type Hash } from "node:crypto";
import type { Input } from "./executor.ts";

/** `Hash.update` takes less than 2 GiB at a time. */
const BYTES_PER_UPDATE = 2 ** 30;

function feed(hash: Hash, value: unknown): void {
  if (typeof value !== "object" || value === null) {
    const text = String(value);
    hash.update(`${typeof value} ${text.length} ${text}`);
  } else if (ArrayBuffer.isView(value)) {
    hash.update(`${value.constructor.name} ${value.byteLength} `);
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    for (let at = 0; at < bytes.length; at += BYTES_PER_UPDATE)
      hash.update(bytes.subarray(at, at + BYTES_PER_UPDATE));
  } else if (value instanceof ArrayBuffer || value instanceof SharedArrayBuffer) {
    feed(hash, new Uint8Array(value));
  } else {
    const parts = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.entries(value).flat();
    hash.update(`${Object.prototype.toString.call(value)} ${parts.length} `);
    for (const part of parts) feed(hash, part);
  }
}

/** Hashes typed arrays in place, where serialising first would copy a whole cohort. */
export function contentHash(value: unknown): string {
  const hash = createHash("sha256");
  feed(hash, value);
  return hash.digest("hex");
}

export function toInput(value: unknown): Input {
  let known: string | undefined;
  return { value, hash: () => (known ??= contentHash(value)) };
}
