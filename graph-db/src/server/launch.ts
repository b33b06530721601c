import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { type ConnectionSettings, connect } from "../database.ts";
import { StoreError } from "../errors.ts";
import { HEAP_MEGABYTES } from "./configuration.ts";
import { JAVA_ARGUMENTS, JAVA_ENVIRONMENT, java } from "./distribution.ts";

/** One life of the Neo4j process. */

const START_LIMIT_MILLISECONDS = 10 * 60_000;

/** Neo4j's own log is the only place where it says why a database did not open. */
const UNREADABLE_LOG = /Fail to read transaction log|Error reading transaction logs/;

const outputFile = (directory: string): string => join(directory, "output.log");
const debugFile = (directory: string): string => join(directory, "logs", "debug.log");

export const isAlive = (server: ChildProcess): boolean =>
  server.exitCode === null && server.signalCode === null;

export async function launch(directory: string): Promise<ChildProcess> {
  await using output = await open(outputFile(directory), "w");
  const command = [
    java,
    `-Xmx${HEAP_MEGABYTES}m`,
    "-XX:+UseParallelGC",
    "-XX:+ExitOnOutOfMemoryError",
    ...JAVA_ARGUMENTS,
    "org.neo4j.server.CommunityEntryPoint",
    ...[`--home-dir=${directory}`, `--config-dir=${join(directory, "conf")}`, "--console-mode"],
  ];
  // The terminal's signals would reach Neo4j too, and only `end` knows how to stop it safely.
  const server = spawn("/bin/sh", ["-c", 'trap "" INT HUP; exec "$@"', "sh", ...command], {
    env: JAVA_ENVIRONMENT,
    stdio: ["ignore", output.fd, output.fd],
  });
  await once(server, "spawn");
  return server;
}

/**
 * After a failed write, as on a full disk, Neo4j's shutdown appends the half-written entry to its log a second
 * time, and the log no longer opens. Killed, it leaves an entry that is merely cut short, which recovery drops.
 */
export async function end(server: ChildProcess, settings: ConnectionSettings): Promise<void> {
  await using connection = connect(settings);
  const signal = (await connection.health()) === "failed" ? "SIGKILL" : "SIGTERM";
  if (isAlive(server) && server.kill(signal)) await once(server, "exit");
}

/** Launches Neo4j and waits until its database is open. With `isCutting`, it has been told to cut a damaged log. */
export async function launchAndOpen(
  directory: string,
  settings: ConnectionSettings,
  { isCutting = false } = {},
): Promise<ChildProcess> {
  const start = statSync(debugFile(directory), { throwIfNoEntry: false })?.size;
  const newlyLogged = (): Promise<string> =>
    text(createReadStream(debugFile(directory), { start })).catch(() => "");
  const server = await launch(directory);
  await using connection = connect(settings);

  for (const deadline = Date.now() + START_LIMIT_MILLISECONDS; ; await setTimeout(50)) {
    const health = await connection.health();
    if (health === "ready") return server;
    const isDamaged = !isCutting && UNREADABLE_LOG.test(await newlyLogged());
    if (!isDamaged && health === "away" && isAlive(server) && Date.now() < deadline) continue;

    if (isAlive(server) && server.kill("SIGKILL")) await once(server, "exit");
    throw new StoreError(
      isDamaged
        ? `Part of the database's log in ${directory} cannot be read, so it was left as it is. If the disk was full, that part is only the write that failed, and \`commissure repair\` cuts it off. Otherwise the disk may be failing, and saved work may follow that part: copy the home, then use \`commissure restore --replace\` with a backup.`
        : `Neo4j did not start. Check the disk space, and see ${outputFile(directory)} and ${debugFile(directory)}.`,
    );
  }
}
