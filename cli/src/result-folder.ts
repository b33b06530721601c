import { readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Client } from "./client.ts";

/** The tables of the run that was last written there. A `summary.json` of anyone else's names none. */
async function earlierTables(folder: string): Promise<string[]> {
  try {
    const { run, tables } = JSON.parse(await readFile(join(folder, "summary.json"), "utf8"));
    return run ? tables.map((name: string) => `${basename(name)}.tsv`) : [];
  } catch {
    return [];
  }
}

/** Downloads a run's files in place of an earlier run's, so that a folder never mixes two runs' tables. */
export async function writeResults(client: Client, paths: string[], folder: string): Promise<void> {
  for (const file of await earlierTables(folder)) await rm(join(folder, file), { force: true });
  for (const path of paths) await client.download(path, join(folder, basename(path)));
}
