import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import writeFileAtomic from "write-file-atomic";

/**
 * An unfinished job's files, named by content hash: the results of its finished chunks, and inputs that wait
 * for queue workers. Losing them costs only time.
 */

const scratchOf = (home: string, jobId = ""): string => join(home, "scratch", jobId);

export function scratchFile(home: string, jobId: string, hash: string): string {
  return join(scratchOf(home, jobId), hash);
}

const writing = new Map<string, Promise<void>>();

export async function storeOnce(home: string, jobId: string, hash: string, value: unknown): Promise<void> {
  const file = scratchFile(home, jobId, hash);
  if (existsSync(file)) return;
  const write = async (): Promise<void> => {
    await mkdir(dirname(file), { recursive: true });
    await writeFileAtomic(file, serialize(value));
  };
  if (!writing.has(file))
    writing.set(
      file,
      write().finally(() => writing.delete(file)),
    );
  await writing.get(file);
}

export async function readStored(
  home: string,
  jobId: string,
  hash: string,
): Promise<{ value: unknown } | null> {
  const file = scratchFile(home, jobId, hash);
  return existsSync(file) ? { value: deserialize(await readFile(file)) } : null;
}

export function clearScratch(home: string, jobId: string): Promise<void> {
  return rm(scratchOf(home, jobId), { recursive: true, force: true, maxRetries: 3 });
}

export async function clearScratchExcept(home: string, jobIds: string[]): Promise<void> {
  await mkdir(scratchOf(home), { recursive: true, mode: 0o700 });
  for (const jobId of await readdir(scratchOf(home)))
    if (!jobIds.includes(jobId)) await clearScratch(home, jobId);
}
