import { openAsBlob, readFileSync, statSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { builtInAtlas } from "../atlases/built-in.ts";
import { FormatError, inFile } from "../errors.ts";
import { type FileTree, filesOfZip, isClutter, treeOf } from "./files.ts";
import type { ImportRequest } from "./request.ts";

function sizeOnDisk(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

function unreadable(cause: unknown): FormatError {
  return new FormatError(
    `it cannot be read (${(cause as NodeJS.ErrnoException).code}). Check its permissions.`,
    { cause },
  );
}

/** Follows links, as DataLad's files and many shared folders are, except those back to a folder above. */
async function walk(root: string, folder: string, above: string[], files: string[]): Promise<string[]> {
  const real = await realpath(resolve(root, folder));
  if (above.includes(real)) return files;
  const entries = await inFile(real, () =>
    readdir(real, { withFileTypes: true }).catch((cause) => Promise.reject(unreadable(cause))),
  );
  for (const entry of entries) {
    const path = folder + entry.name;
    if (isClutter(path) || entry.name === "lost+found") continue;
    const target = entry.isSymbolicLink() ? await stat(resolve(root, path)).catch(() => entry) : entry;
    if (target.isDirectory()) await walk(root, `${path}/`, [...above, real], files);
    else files.push(path);
  }
  return files;
}

function folderTree(root: string): FileTree {
  return {
    list: () => walk(root, "", [], []),
    size: async (path) => sizeOnDisk(resolve(root, path)),
    async read(path): Promise<Uint8Array> {
      try {
        return readFileSync(resolve(root, path));
      } catch (cause) {
        throw unreadable(cause);
      }
    },
  };
}

async function zipTree(archive: string): Promise<FileTree> {
  const inside = treeOf(await inFile(basename(archive), async () => filesOfZip(await openAsBlob(archive))));
  // The archive stands for a folder, so the files named beside it start with `../`.
  const outside = folderTree(archive);
  const holder = (path: string): FileTree => (path.startsWith("../") ? outside : inside);
  return {
    list: inside.list,
    size: (path) => holder(path).size(path),
    read: (path) => holder(path).read(path),
  };
}

/** Opens a folder, a zip archive or a file, and renames the request's other files by their paths from there. */
export async function openPath(
  path: string,
  given: Omit<ImportRequest, "path">,
): Promise<{ tree: FileTree; request: ImportRequest }> {
  const isFile = sizeOnDisk(path) !== undefined;
  if (!isFile && !statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new FormatError(`${path}: there is no such file or folder.`);
  const isArchive = isFile && /\.zip$/i.test(path);
  const root = resolve(isFile && !isArchive ? dirname(path) : path);
  const inTree = (file: string): string =>
    sizeOnDisk(file) === undefined ? file : relative(root, file).replaceAll(sep, "/");
  const { atlas, participants, settings } = given;
  return {
    tree: isArchive ? await zipTree(root) : folderTree(root),
    request: {
      path: isFile && !isArchive ? basename(path) : undefined,
      atlas: atlas && !builtInAtlas(atlas) ? inTree(atlas) : atlas,
      participants: participants && inTree(participants),
      settings: {
        ...settings,
        ...(settings.stackIds ? { stackIds: inTree(String(settings.stackIds)) } : {}),
      },
    },
  };
}
