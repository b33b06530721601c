import { inFile } from "@commissure/formats/errors";
import { filesOfZip, isClutter, joinPath, type NamedFile } from "@commissure/formats/import/files";
import type { FileWithPath } from "file-selector";

export interface Dropped {
  /** The folder's or archive's name, as a first guess at the study's. */
  name: string;
  files: NamedFile[];
}

/** Names what was dropped by its paths inside the one folder or zip, if it is one. No file is read yet. */
export async function nameDropped(dropped: FileWithPath[]): Promise<Dropped> {
  const files = dropped
    .map((file) => ({ file, path: joinPath("", file.path).replace(/^\//, "") }))
    .filter(({ path }) => !isClutter(path));
  const [top] = files.at(0)?.path.split("/") ?? [""];
  const isFolder = files.every(({ path }) => path.startsWith(`${top}/`));
  const named = await Promise.all(
    files.map(({ file, path }) => {
      if (/^[^/]+\.zip$/i.test(path)) return inFile(path, () => filesOfZip(file));
      const name = isFolder ? path.slice(top.length + 1) : path;
      return [{ name, size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) }];
    }),
  );
  return { name: isFolder || /\.zip$/i.test(top) ? top.replace(/\.zip$/i, "") : "", files: named.flat() };
}
