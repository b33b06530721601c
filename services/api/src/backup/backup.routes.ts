import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { VERSION } from "@commissure/compute/version";
import { FORMAT_VERSION } from "@commissure/graph-db/migrations/migrate";
import { DUMP_FILE, dumpDatabase } from "@commissure/graph-db/server/dumps";
import { create } from "tar";
import { databaseDirectory } from "../home/home.ts";
import type { Route } from "../http/route.ts";
import { type BackupDescription, DESCRIPTION_FILE, withWorkFolder } from "./archive.ts";

export const backupRoutes: Route[] = [
  {
    method: "post",
    path: "/backup",
    role: "owner",
    handle: (_request, response, context) =>
      withWorkFolder(context.home.path, async (folder) => {
        await context.audit("back up", "everything");
        // Neo4j Community dumps only while stopped.
        await context.whileDatabaseStopped(() => dumpDatabase(databaseDirectory(context.home.path), folder));
        const description: BackupDescription = {
          format: FORMAT_VERSION,
          version: VERSION,
          createdAt: new Date().toISOString(),
        };
        await writeFile(join(folder, DESCRIPTION_FILE), JSON.stringify(description));
        await pipeline(
          create({ cwd: folder, portable: true }, [DESCRIPTION_FILE, DUMP_FILE]),
          response.type("tar"),
        );
      }),
  },
];
