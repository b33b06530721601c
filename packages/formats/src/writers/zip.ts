import { Uint8ArrayReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

export interface ArchiveFile {
  name: string;
  /** A stream is read only as the archive is, so a file may be larger than memory. */
  content: string | Uint8Array | ReadableStream<Uint8Array>;
}

const encoder = new TextEncoder();

/** Writes a zip archive to `sink` and closes it. Compression is slow and gains little on matrices. */
export async function writeZip(
  files: Iterable<ArchiveFile> | AsyncIterable<ArchiveFile>,
  sink: WritableStream<Uint8Array>,
  { compress = false } = {},
): Promise<void> {
  const archive = new ZipWriter(sink, { level: compress ? 6 : 0, useWebWorkers: false });
  for await (const { name, content } of files) {
    const whole = typeof content === "string" ? encoder.encode(content) : content;
    // Knowing a file's size spares it the 64-bit headers that old unzip programs lack.
    await archive.add(name, whole instanceof Uint8Array ? new Uint8ArrayReader(whole) : whole);
  }
  await archive.close();
}
