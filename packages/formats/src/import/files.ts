import { FormatError } from "../errors.ts";
import { LIMITS, requireBytesWithin } from "../limits.ts";
import { listZip } from "../zip.ts";

/** A folder on disk, files dropped on a page, a zip archive or an upload. Paths use forward slashes. */
export interface FileTree {
  list(): Promise<string[]>;
  /** Undefined where there is no such file. */
  size(path: string): Promise<number | undefined>;
  read(path: string): Promise<Uint8Array>;
}

export interface NamedFile {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

export function treeOf(files: NamedFile[]): FileTree {
  const byName = new Map(files.map((file) => [file.name, file]));
  return {
    list: async () => [...byName.keys()],
    size: async (path) => byName.get(path)?.size,
    async read(path): Promise<Uint8Array> {
      const file = byName.get(path);
      if (!file) throw new FormatError("there is no such file.");
      return file.bytes();
    },
  };
}

/** An archive's files, without the one folder that may hold them all. */
export async function filesOfZip(archive: Blob): Promise<NamedFile[]> {
  const entries = (await listZip(archive))
    .map((entry) => ({ ...entry, name: joinPath("", entry.name) }))
    .filter(({ name }) => !isClutter(name));
  const top = `${entries[0]?.name.split("/")[0]}/`;
  const shared = entries.every(({ name }) => name.startsWith(top));
  return shared ? entries.map((entry) => ({ ...entry, name: entry.name.slice(top.length) })) : entries;
}

/** Hidden files, and what macOS and Office leave beside real ones. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./]|__MACOSX\/|~\$)/.test(path);
}

export async function hasFile(tree: FileTree, path: string): Promise<boolean> {
  return (await tree.size(path)) !== undefined;
}

/** Checks the size before reading, so that a file past the limit is refused at once. */
export async function readFile(tree: FileTree, path: string): Promise<Uint8Array> {
  const size = await tree.size(path);
  if (size === undefined) throw new FormatError("there is no such file.");
  requireBytesWithin(LIMITS.fileBytes, size, "it takes");
  return tree.read(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its closing slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Resolves a path as people write it in a table: with `./`, `../` or backslashes, or absolute. */
export function joinPath(folder: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  const whole = /^(\/|[A-Za-z]:\/)/.test(path) ? path : folder + path;
  const steps: string[] = [];
  for (const step of whole.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return (whole.startsWith("/") ? "/" : "") + steps.join("/");
}
