import { once } from "node:events";
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import getPort from "get-port";
import type { ConnectionSettings } from "../database.ts";
import { ensurePassword, writeConfiguration } from "./configuration.ts";
import { end, isAlive, launch, launchAndOpen } from "./launch.ts";
import { endOrphanedServers } from "./orphans.ts";

export interface ManagedServer {
  settings: ConnectionSettings;
  /** Stops the server, does `work` on its files and starts it again. Queries wait meanwhile. */
  whileStopped(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

const RESTART_DELAY_MILLISECONDS = 1000;

const runningMarker = (directory: string): string => join(directory, "running");

/** Makes sure that no server uses `directory`. The caller holds the home's lock. */
export async function ensureStopped(directory: string): Promise<void> {
  if (existsSync(runningMarker(directory))) await endOrphanedServers(directory);
}

/** Starts Neo4j, and again whenever it dies. Returns the function that stops it cleanly. */
async function supervise(
  directory: string,
  settings: ConnectionSettings,
  onCrash: () => void,
): Promise<() => Promise<void>> {
  await writeFile(runningMarker(directory), "");
  let server = await launchAndOpen(directory, settings);

  const stopping = new AbortController();
  const { signal } = stopping;
  const supervision = (async (): Promise<void> => {
    for (;;) {
      if (isAlive(server)) await once(server, "exit", { signal });
      // A service manager's SIGTERM reaches Neo4j too; the pause lets our own stop arrive first.
      await setTimeout(RESTART_DELAY_MILLISECONDS, undefined, { signal });
      onCrash();
      server = await launch(directory).catch(() => server);
    }
  })().catch(() => {});

  return async () => {
    stopping.abort();
    await supervision;
    await end(server, settings);
    await rm(runningMarker(directory), { force: true });
  };
}

async function prepare(directory: string, extraSettings?: object): Promise<ConnectionSettings> {
  await ensureStopped(directory);
  const port = await getPort({ host: "127.0.0.1" });
  await writeConfiguration(directory, port, extraSettings);
  const password = await ensurePassword(directory);
  return { uri: `bolt://127.0.0.1:${port}`, username: "neo4j", password, database: "neo4j" };
}

/** Opens the database once, letting Neo4j cut its log at the first entry that it cannot read. */
export async function cutDamagedLog(directory: string): Promise<void> {
  const settings = await prepare(directory, { "internal.dbms.tx_log.fail_on_corrupted_log_files": false });
  await writeFile(runningMarker(directory), "");
  await end(await launchAndOpen(directory, settings, { isCutting: true }), settings);
}

/** Runs Neo4j in `directory`, on a loopback port that stays the same over restarts. */
export async function startManagedServer(directory: string, onCrash: () => void): Promise<ManagedServer> {
  const settings = await prepare(directory);
  let halt = await supervise(directory, settings, onCrash);
  let lastPause: Promise<unknown> = Promise.resolve();
  return {
    settings,
    whileStopped: (work) => {
      const pause = lastPause.then(async () => {
        await halt();
        try {
          await work();
        } finally {
          halt = await supervise(directory, settings, onCrash);
        }
      });
      lastPause = pause.catch(() => {});
      return pause;
    },
    stop: () => lastPause.then(() => halt()),
  };
}
