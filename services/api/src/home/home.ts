import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import { FORMAT_VERSION, refuseNewerFormat } from "@commissure/graph-db/migrations/migrate";
import writeFileAtomic from "write-file-atomic";

/** The folder that holds all of one Commissure's state. */
export interface Home {
  path: string;
  /** Tells this home's cookies and queue from another's. */
  id: string;
  /** Whoever can read it owns the home. */
  ownerToken: string;
}

interface Description {
  format: number;
  id: string;
}

const descriptionFile = (path: string): string => join(path, "home.json");
const tokenFile = (path: string): string => join(path, "owner-token");

export const databaseDirectory = (path: string): string => join(path, "neo4j");
export const backupWorkDirectory = (path: string): string => join(path, "backup-work");

export function newToken(): string {
  return randomBytes(32).toString("hex");
}

export async function readOwnerToken(path: string): Promise<string> {
  return (await readFile(tokenFile(path), "utf8")).trim();
}

async function readDescription(path: string): Promise<Description | undefined> {
  return existsSync(descriptionFile(path))
    ? JSON.parse(await readFile(descriptionFile(path), "utf8"))
    : undefined;
}

/** Gives the folder's one true path, making it if need be. Refuses a newer version's home before any write. */
export async function locateHome(path: string): Promise<string> {
  refuseNewerFormat((await readDescription(path))?.format ?? 0, `The home ${path}`);
  await mkdir(path, { recursive: true, mode: 0o700 });
  return realpath(path);
}

/** Completes a home whose lock the caller holds. */
export async function openHome(path: string): Promise<Home> {
  const stored = await readDescription(path);
  await rm(backupWorkDirectory(path), { recursive: true, force: true });
  const id = stored?.id ?? randomUUID();
  if (stored?.format !== FORMAT_VERSION) {
    await writeFileAtomic(
      descriptionFile(path),
      JSON.stringify({ format: FORMAT_VERSION, id } satisfies Description),
    );
  }
  if (!existsSync(tokenFile(path))) await writeFileAtomic(tokenFile(path), newToken(), { mode: 0o600 });
  return { path, id, ownerToken: await readOwnerToken(path) };
}
