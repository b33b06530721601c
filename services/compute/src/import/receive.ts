import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm, statfs } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { MOST_PARCEL_FILES } from "@commissure/formats/import/parcel";
import { describeBytes, LIMITS, requireBytesWithin } from "@commissure/formats/limits";
import { z } from "zod";
import { RequestError } from "../errors.ts";
import { addToIndex, type IndexEntry, updateUpload, uploadFolder } from "./uploads.ts";

const LIST = z
  .array(z.object({ name: z.string().min(1).max(1024), size: z.int().min(0) }))
  .max(MOST_PARCEL_FILES);
const MOST_LIST_BYTES = 2 ** 20;
const NEWLINE = 10;
/** The database must still be able to write. */
const SPARE_DISK_BYTES = 2 ** 28;

function malformed(cause: string): RequestError {
  return new RequestError(
    `This parcel ${cause}. Send one line of JSON that lists the name and size of up to ${MOST_PARCEL_FILES} files, then their bytes.`,
  );
}

function parseList(line: Buffer): z.infer<typeof LIST> {
  try {
    return LIST.parse(JSON.parse(line.toString()));
  } catch {
    throw malformed("does not start with a list of files");
  }
}

/** Judged on what the parcel declares, so that one past a limit is refused before its files arrive. */
async function reserve(home: string, id: string, list: z.infer<typeof LIST>, bytes: number): Promise<void> {
  for (const { name, size } of list) requireBytesWithin(LIMITS.fileBytes, size, `${name} takes`);
  const { bavail, bsize } = await statfs(home);
  if (bytes + SPARE_DISK_BYTES > bavail * bsize) {
    throw new RequestError(
      `The server's disk has only ${describeBytes(bavail * bsize)} free. Free some space, or import in smaller parts.`,
    );
  }
  updateUpload(home, id, (upload) => {
    requireBytesWithin(LIMITS.uploadBytes, upload.bytes + bytes, "The files of this import take");
    if (upload.files + list.length > LIMITS.files)
      throw new RequestError(`An import may have ${LIMITS.files} files.`);
    return { bytes: upload.bytes + bytes, files: upload.files + list.length };
  });
}

/** Streams a parcel to disk. Its files join the upload only once all have arrived. */
export async function receiveParcel(
  home: string,
  id: string,
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<void> {
  const parcel = randomUUID();
  let entries: IndexEntry[] | undefined;
  async function* checked(): AsyncGenerator<Uint8Array> {
    let head = Buffer.alloc(0);
    let [expected, received] = [0, 0];
    for await (const chunk of body) {
      received += chunk.length;
      if (!entries) {
        head = Buffer.concat([head, chunk]);
        const end = head.subarray(0, MOST_LIST_BYTES).indexOf(NEWLINE);
        if (end < 0 && head.length >= MOST_LIST_BYTES) throw malformed("does not start with a list of files");
        if (end >= 0) {
          const list = parseList(head.subarray(0, end));
          expected = end + 1;
          entries = list.map(({ name, size }) => {
            expected += size;
            return { name, parcel, offset: expected - size, size };
          });
          await reserve(home, id, list, expected);
        }
      }
      if (entries && received > expected) throw malformed("is longer than its list says");
      yield chunk;
    }
    if (!entries || received < expected) throw malformed("is cut short");
  }

  const path = join(uploadFolder(home, id), parcel);
  try {
    await pipeline(checked(), createWriteStream(path, { highWaterMark: 2 ** 21 }));
    await addToIndex(home, id, entries ?? []);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}
