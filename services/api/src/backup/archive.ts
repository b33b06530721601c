import { randomUUID } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { backupWorkDirectory } from "../home/home.ts";

/** A backup is a tar file of this description and Neo4j's own dump. */
export const DESCRIPTION_FILE = "commissure-backup.json";

export interface BackupDescription {
  format: number;
  version: string;
  createdAt: string;
}

/** Lends a private folder on the home's disk. Should we crash, the next start clears it. */
export async function withWorkFolder<Result>(
  home: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = join(backupWorkDirectory(home), randomUUID());
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
