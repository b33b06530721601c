import { existsSync } from "node:fs";
import { access, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { RequestError } from "@commissure/compute/errors";
import { refuseNewerFormat } from "@commissure/graph-db/migrations/migrate";
import { DUMP_FILE, loadDatabase } from "@commissure/graph-db/server/dumps";
import { ensureStopped } from "@commissure/graph-db/server/managed-server";
import { extract } from "tar";
import { externalDatabase, refuseExternal } from "../home/database.ts";
import { databaseDirectory } from "../home/home.ts";
import { type BackupDescription, DESCRIPTION_FILE, withWorkFolder } from "./archive.ts";

export interface Restored extends BackupDescription {
  /** Where the database that the home had before is now. */
  replaced: string | null;
}

async function unpack(file: string, folder: string): Promise<BackupDescription> {
  await access(file);
  try {
    await extract({ file, cwd: folder, strict: true }, [DESCRIPTION_FILE, DUMP_FILE]);
    return JSON.parse(await readFile(join(folder, DESCRIPTION_FILE), "utf8"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOSPC") throw error;
    throw new RequestError(`${file} is not a whole backup. Choose a file that \`commissure backup\` wrote.`);
  }
}

/** Restores into a home whose lock the caller holds. The home changes only once the backup has loaded whole. */
export async function restoreBackup(home: string, file: string, replace: boolean): Promise<Restored> {
  if (externalDatabase()) refuseExternal();
  const directory = databaseDirectory(home);
  const isOccupied = existsSync(directory);
  if (isOccupied && !replace) {
    throw new RequestError(
      `${home} has a database already. Restore into another --home, or add --replace to set that database aside.`,
    );
  }
  return withWorkFolder(home, async (folder) => {
    const description = await unpack(file, folder);
    refuseNewerFormat(description.format, `The backup ${file}`);
    const loaded = join(folder, "neo4j");
    await loadDatabase(loaded, folder);

    await ensureStopped(directory);
    const replaced = isOccupied ? `${directory}-replaced-${Date.now()}` : null;
    if (replaced) await rename(directory, replaced);
    await rename(loaded, directory);
    return { ...description, replaced };
  });
}
