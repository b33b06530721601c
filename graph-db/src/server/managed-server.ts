import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { open, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import getPort from "get-port";
import { type ConnectionSettings, connect } from "../database.ts";
import { StoreError } from "../errors.ts";
import { JAVA_OPTIONS } from "./admin-tool.ts";
import { ensurePassword, HEAP_MEGABYTES, writeConfiguration } from "./configuration.ts";
import { classPath, java } from "./distribution.ts";
import { endOrphanedServers } from "./orphans.ts";

export interface ManagedServer {
  settings: ConnectionSettings;
  /** Stops the server, does `work` on its files and starts it again. Queries wait meanwhile. */
  whileStopped(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

const RESTART_DELAY_MILLISECONDS = 1000;
const START_LIMIT_MILLISECONDS = 10 * 60_000;

const isAlive = (server: ChildProcess): boolean => server.exitCode === null && server.signalCode === null;
const runningMarker = (directory: string): string => join(directory, "running");
const outputFile = (directory: string): string => join(directory, "output.log");

async function launch(directory: string): Promise<ChildProcess> {
  await using output = await open(outputFile(directory), "w");
  const server = spawn(
    java,
    [
      `-Xmx${HEAP_MEGABYTES}m`,
      "-XX:+UseParallelGC",
      "-XX:+ExitOnOutOfMemoryError",
      ...JAVA_OPTIONS,
      ...["-cp", classPath, "org.neo4j.server.CommunityEntryPoint"],
      ...[`--home-dir=${directory}`, `--config-dir=${join(directory, "conf")}`, "--console-mode"],
    ],
    { stdio: ["ignore", output.fd, output.fd] },
  );
  await once(server, "spawn");
  return server;
}

async function waitUntilAnswering(
  server: ChildProcess,
  settings: ConnectionSettings,
  directory: string,
): Promise<void> {
  const connection = connect(settings);
  const deadline = Date.now() + START_LIMIT_MILLISECONDS;
  try {
    while (!(await connection.isReachable())) {
      if (!isAlive(server) || Date.now() > deadline) {
        server.kill("SIGKILL");
        throw new StoreError(`Neo4j did not start. Check the disk space, and see ${outputFile(directory)}.`);
      }
      await setTimeout(50);
    }
  } finally {
    await connection.close();
  }
}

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
  let server = await launch(directory);
  await waitUntilAnswering(server, settings, directory);

  let stopping = false;
  const supervision = (async (): Promise<void> => {
    while (!stopping) {
      if (isAlive(server)) await once(server, "exit");
      // Ctrl-C reaches Neo4j too; the pause lets our own stop arrive first.
      if (!stopping) await setTimeout(RESTART_DELAY_MILLISECONDS);
      if (stopping) break;
      onCrash();
      server = await launch(directory).catch(() => server);
    }
    if (isAlive(server) && server.kill("SIGTERM")) await once(server, "exit");
  })();

  return async () => {
    stopping = true;
    server.kill("SIGTERM");
    await supervision;
    await rm(runningMarker(directory), { force: true });
  };
}

/** Runs Neo4j in `directory`, on a loopback port that stays the same over restarts. */
export async function startManagedServer(directory: string, onCrash: () => void): Promise<ManagedServer> {
  await ensureStopped(directory);
  const port = await getPort({ host: "127.0.0.1" });
  await writeConfiguration(directory, port);
  const password = await ensurePassword(directory);
  const settings = { uri: `bolt://127.0.0.1:${port}`, username: "neo4j", password, database: "neo4j" };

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
