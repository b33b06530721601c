import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { databaseProcesses } from "@commissure/e2e/database-process";
import type { OwnServer } from "@commissure/e2e/server";
import { secondsOf, sortedSeconds } from "../src/timing.ts";

const MEMORY_POLL_MILLISECONDS = 250;
const REPEATS = 20;

export const rounded = (value: number): number => Number(value.toPrecision(value < 10 ? 2 : 3));

async function residentGigabytes(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return Number(stdout) / 2 ** 20;
}

/** The time of `work`, and the most memory that the server held meanwhile, without Neo4j's. */
export async function cost(server: OwnServer, work: () => Promise<unknown>): Promise<string> {
  let peak = 0;
  const look = async (): Promise<void> => {
    const now = await residentGigabytes(server.launched.process.pid);
    peak = Math.max(peak, now);
  };
  const polling = setInterval(look, MEMORY_POLL_MILLISECONDS);
  const seconds = await secondsOf(work).finally(() => clearInterval(polling));
  await look();
  return `${rounded(seconds)} s, ${peak.toFixed(1)} GB`;
}

/** Neo4j's heap and page cache grow up to their limits and are then reused, so one look is enough. */
export async function databaseMemory(server: OwnServer): Promise<string> {
  const [pid] = await databaseProcesses(server.home);
  return `${(await residentGigabytes(pid)).toFixed(1)} GB`;
}

/** The 95th percentile of a request's time, in milliseconds. */
export async function latency(request: () => Promise<unknown>): Promise<number> {
  return Math.round(1000 * (await sortedSeconds(REPEATS, request))[Math.ceil(0.95 * REPEATS) - 1]);
}
