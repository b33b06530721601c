import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";

/** Tells commands where the home's server listens. It counts only while the home is locked. */
const addressFile = (home: string): string => join(home, "server.json");

export function announceAddress(home: string, url: string): Promise<void> {
  return writeFileAtomic(addressFile(home), JSON.stringify({ url, pid: process.pid }), { mode: 0o600 });
}

export function withdrawAddress(home: string): Promise<void> {
  return rm(addressFile(home), { force: true });
}

export async function readAddress(home: string): Promise<string | null> {
  try {
    const { url, pid } = JSON.parse(await readFile(addressFile(home), "utf8"));
    // A killed server leaves its file behind; the token must not go to whoever has that port now.
    process.kill(pid, 0);
    return url;
  } catch {
    return null;
  }
}
