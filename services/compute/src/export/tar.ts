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
    const header = new Uint8Array(BLOCK);
    new Header({ path: name, type: "File", size: content.length, mode: 0o644, mtime: new Date() }).encode(
      header,
    );
    for (const part of [header, content, new Uint8Array(-content.length & (BLOCK - 1))])
      await writer.write(part);
  }
  await writer.write(Buffer.alloc(2 * BLOCK));
  await writer.close();
}
