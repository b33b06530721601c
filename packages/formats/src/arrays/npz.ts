import { FormatError, inFile } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { isZip, listZipWithin } from "../zip.ts";
import type { ArrayFile, ArrayFormat } from "./array.ts";
import { readNpy } from "./npy.ts";

export const npz: ArrayFormat = {
  name: "NumPy archive",
  recognises: isZip,
  async read(bytes): Promise<ArrayFile> {
    const entries = await listZipWithin(bytes, LIMITS.unpackedBytes);
    const members: ArrayFile[] = [];
    for (const entry of entries.filter(({ name }) => name.endsWith(".npy"))) {
      const name = entry.name.slice(0, -".npy".length);
      members.push(await inFile(name, async () => readNpy(await entry.bytes(), name)));
    }
    if (members.length === 0) {
      throw new FormatError("it is a zip archive or a workbook, not a matrix. Unpack it, or save it as CSV.");
    }
    return {
      arrays: members.flatMap((member) => member.arrays),
      texts: new Map(members.flatMap((member) => [...member.texts])),
    };
  },
};
