import { Header } from "tar";
import type { WholeFile } from "./folder.ts";

const BLOCK = 512;

/** Unlike a zip archive, a tar archive can be unpacked as it arrives. Names must be ASCII and under 100 characters. */
export async function writeTar(
  files: AsyncIterable<WholeFile>,
  sink: WritableStream<Uint8Array>,
): Promise<void> {
  const writer = sink.getWriter();
  for await (const { name, content } of files) {
    const entry = Buffer.alloc(BLOCK + Math.ceil(content.length / BLOCK) * BLOCK);
    new Header({ path: name, type: "File", size: content.length, mode: 0o644, mtime: new Date() }).encode(
      entry,
    );
    entry.set(content, BLOCK);
    await writer.write(entry);
  }
  await writer.write(Buffer.alloc(2 * BLOCK));
  await writer.close();
}
