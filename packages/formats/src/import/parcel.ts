import pMap from "p-map";
import { inFile } from "../errors.ts";
import type { FileTree } from "./files.ts";
import type { PickedFile } from "./pick.ts";

/**
 * Files travel in parcels, as thousands of small requests would be slow. A parcel is one line of JSON,
 * `[{"name": …, "size": …}, …]`, followed by those files' bytes in order.
 */
export interface Parcel {
  /** The request's body, in pieces. */
  parts: Uint8Array[];
  /** The share of all the files' bytes that is sent once this parcel is. */
  fraction: number;
}

const PARCEL_BYTES = 8 * 2 ** 20;
export const MOST_PARCEL_FILES = 500;

function groupFiles(files: PickedFile[]): PickedFile[][] {
  const groups: PickedFile[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes + file.size > PARCEL_BYTES || groups[groups.length - 1].length === MOST_PARCEL_FILES) {
      groups.push([]);
      bytes = 0;
    }
    groups[groups.length - 1].push(file);
    bytes += file.size;
  }
  return groups;
}

async function* packParcels(tree: FileTree, files: PickedFile[]): AsyncGenerator<Parcel> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let sent = 0;
  for (const group of groupFiles(files)) {
    const contents = await Promise.all(group.map(({ name }) => inFile(name, () => tree.read(name))));
    const list = group.map(({ name }, at) => ({ name, size: contents[at].length }));
    for (const { size } of group) sent += size;
    yield {
      parts: [new TextEncoder().encode(`${JSON.stringify(list)}\n`), ...contents],
      fraction: sent / (total || 1),
    };
  }
}

/** Hands the files to `post`, parcel by parcel. The next is read while the server stores the last. */
export async function sendParcels(
  tree: FileTree,
  files: PickedFile[],
  post: (parcel: Parcel) => Promise<void>,
): Promise<void> {
  await pMap(packParcels(tree, files), post, { concurrency: 2 });
}
