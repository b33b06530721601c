import { fileURLToPath } from "node:url";
import { announceAddress, withdrawAddress } from "@commissure/api/home/address";
import { externalDatabase, openDatabase } from "@commissure/api/home/database";
import { openHome } from "@commissure/api/home/home";
import { download, isDownloaded, missingPrograms } from "@commissure/api/home/programs";
import type { ApiSettings, RunningApi } from "@commissure/api/server";
import { createLog } from "@commissure/compute/log";
import { agrees } from "./ask.ts";
import { logLevel, readEnvironment } from "./environment.ts";
import { tell } from "./output.ts";
import { installPrograms } from "./system-packages.ts";

export type Address = Pick<ApiSettings, "host" | "port" | "allowedHosts">;

/** Holds from cli/src in a checkout and from cli/dist in the package. */
const PAGES = fileURLToPath(new URL("../../web/out", import.meta.url));

export async function provideNeo4j(): Promise<void> {
  await installPrograms(await missingPrograms(), agrees);
  if (isDownloaded()) return;
  tell("Fetching Neo4j Community (123 MB). This happens once.");
  await download();
}

/** Starts the database, the jobs and the API of a home whose lock the caller holds. */
export async function startLocalServer(path: string, address: Address): Promise<RunningApi> {
  const settings = { ...readEnvironment(), ...address, pages: PAGES };
  const log = createLog(logLevel());
  await withdrawAddress(path);
  if (!externalDatabase()) await provideNeo4j();
  const home = await openHome(path);

  // Each takes seconds, so the API loads while Neo4j starts.
  const opening = openDatabase(path, log);
  const loading = new Promise((resolve) => setTimeout(resolve, 50)).then(() => import("#api"));
  await Promise.allSettled([opening, loading]);
  const database = await opening;
  try {
    const api = await (await loading).startApi(home, database, settings, log);
    await announceAddress(path, api.url);
    return {
      ...api,
      async stop(): Promise<void> {
        await withdrawAddress(path);
        await api.stop();
        await database.stop();
      },
    };
  } catch (error) {
    await database.stop();
    throw error;
  }
}
