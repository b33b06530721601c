import { openAsBlob, readFileSync, statSync } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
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

/** Follows links, as DataLad's files and many shared folders are, but enters no folder twice. */
async function walk(root: string, folder: string, entered: Set<string>, files: string[]): Promise<string[]> {
  const real = await realpath(resolve(root, folder));
  if (entered.has(real)) return files;
  entered.add(real);
  for (const entry of await readdir(real, { withFileTypes: true })) {
    const path = folder + entry.name;
    if (isClutter(path)) continue;
    const target = entry.isSymbolicLink() ? statSync(resolve(root, path), { throwIfNoEntry: false }) : entry;
    if (target?.isDirectory()) await walk(root, `${path}/`, entered, files);
    else files.push(path);
  }
  return files;
}

function folderTree(root: string): FileTree {
  return {
    list: () => walk(root, "", new Set(), []),
    size: async (path) => sizeOnDisk(resolve(root, path)),
    async read(path): Promise<Uint8Array> {
      try {
        return readFileSync(resolve(root, path));
      } catch (cause) {
        throw new FormatError(
          `it cannot be read (${(cause as NodeJS.ErrnoException).code}). Check its permissions.`,
          { cause },
        );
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
