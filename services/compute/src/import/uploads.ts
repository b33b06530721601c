import { randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { appendFile, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type FileTree, treeOf } from "@commissure/formats/import/files";
import { RequestError } from "../errors.ts";

/**
 * An upload is a folder under the home that holds parcels as they arrived. The names that a client gives are
 * only keys in its index: no path on this machine is ever made from them.
 */
export interface Upload {
  id: string;
  /** The name of the token that began it. */
  owner: string;
  bytes: number;
  files: number;
  /** In milliseconds since 1970. */
  usedAt: number;
  /** The previews made from it. */
  previewIds: string[];
}

/** A stretch of one of our own files. */
export interface Span {
  path: string;
  offset: number;
  size: number;
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const uploadFolder = (home: string, id: string): string => join(home, "uploads", id);
const recordFile = (home: string, id: string): string => join(uploadFolder(home, id), "upload.json");
const indexFile = (home: string, id: string): string => join(uploadFolder(home, id), "index.jsonl");

export function createUpload(home: string, owner: string): Upload {
  const upload: Upload = { id: randomUUID(), owner, bytes: 0, files: 0, usedAt: Date.now(), previewIds: [] };
  mkdirSync(uploadFolder(home, upload.id), { recursive: true, mode: 0o700 });
  writeFileSync(recordFile(home, upload.id), JSON.stringify(upload));
  writeFileSync(indexFile(home, upload.id), "");
  return upload;
}

export function findUpload(home: string, id: string): Upload | undefined {
  try {
    return UUID.test(id) ? JSON.parse(readFileSync(recordFile(home, id), "utf8")) : undefined;
  } catch {
    return undefined;
  }
}

function gone(): RequestError {
  return new RequestError("The upload has expired or was discarded. Send the files again.");
}

/** Synchronous, so that requests that overlap cannot lose each other's changes. */
export function updateUpload(home: string, id: string, change: (upload: Upload) => Partial<Upload>): void {
  const upload = findUpload(home, id);
  if (!upload) throw gone();
  // The sweep, on another thread, would take a half-written record for an abandoned upload.
  const next = `${recordFile(home, id)}.next`;
  writeFileSync(next, JSON.stringify({ ...upload, ...change(upload), usedAt: Date.now() }));
  renameSync(next, recordFile(home, id));
}

export function uploadIds(home: string): Promise<string[]> {
  return existsSync(uploadFolder(home, "")) ? readdir(uploadFolder(home, "")) : Promise.resolve([]);
}

export function removeUpload(home: string, id: string): Promise<void> {
  return rm(uploadFolder(home, id), { recursive: true, force: true, maxRetries: 3 });
}

export interface IndexEntry {
  name: string;
  parcel: string;
  offset: number;
  size: number;
}

export function addToIndex(home: string, id: string, entries: IndexEntry[]): Promise<void> {
  return appendFile(indexFile(home, id), `${JSON.stringify(entries)}\n`);
}

/** Where each uploaded file lies. A name that was sent twice means the later file. */
export async function readIndex(home: string, id: string): Promise<Map<string, Span>> {
  if (!existsSync(indexFile(home, id))) throw gone();
  const lines = (await readFile(indexFile(home, id), "utf8")).split("\n").slice(0, -1);
  const entries = lines.flatMap((line): IndexEntry[] => JSON.parse(line));
  return new Map(
    entries.map(({ name, parcel, offset, size }) => [
      name,
      { path: join(uploadFolder(home, id), parcel), offset, size },
    ]),
  );
}

export function readSpan({ path, offset, size }: Span): Uint8Array<ArrayBuffer> {
  if (!existsSync(path)) throw gone();
  const bytes = new Uint8Array(size);
  const descriptor = openSync(path, "r");
  try {
    if (readSync(descriptor, bytes, 0, size, offset) < size) throw gone();
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

export function uploadedTree(index: Map<string, Span>): FileTree {
  return treeOf(
    Array.from(index, ([name, span]) => ({ name, size: span.size, bytes: async () => readSpan(span) })),
  );
}
