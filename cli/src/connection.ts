import { setTimeout } from "node:timers/promises";
import { readAddress } from "@commissure/api/home/address";
import { locateHome, readOwnerToken } from "@commissure/api/home/home";
import { type Lock, tryLockGuests, tryLockHome } from "@commissure/api/home/locks";
import { RequestError } from "@commissure/compute/errors";
import { Client } from "./client.ts";
import { interruption, untilInterrupted, wasInterrupted } from "./interruption.ts";
import type { CommonOptions } from "./options.ts";
import { tell } from "./output.ts";

type Work<Result> = (client: Client) => Promise<Result>;

const RETRY_MILLISECONDS = 100;
/** Long enough for a command that was interrupted to cancel its job. */
const WIND_DOWN_MILLISECONDS = 2000;

function remoteClient(server: string): Client {
  const url = URL.parse(server);
  if (!url?.protocol.startsWith("http"))
    throw new RequestError("--server takes an address such as http://127.0.0.1:4747.");
  const token = url.searchParams.get("token") ?? process.env.COMMISSURE_TOKEN;
  if (!token) throw new RequestError("Set COMMISSURE_TOKEN to your token for that server.");
  return new Client(url.origin, token);
}

async function waitForGuests(home: string): Promise<Lock | null> {
  for (let tries = 0; !wasInterrupted(); tries++) {
    const lock = tryLockGuests(home, "host");
    if (lock) return lock;
    if (tries === 20) tell("Waiting for other commands that use this one's server.");
    await setTimeout(RETRY_MILLISECONDS);
  }
  return null;
}

async function withOwnServer<Result>(home: string, work: Work<Result>): Promise<Result> {
  const signal = interruption();
  const { startLocalServer } = await import("./local-server.ts");
  const server = await startLocalServer(home, { host: "127.0.0.1", port: 0, allowedHosts: [] });
  try {
    signal.throwIfAborted();
    const givenUp = untilInterrupted()
      .then(() => setTimeout(WIND_DOWN_MILLISECONDS))
      .then(() => Promise.reject(signal.reason));
    return await Promise.race([work(new Client(server.url, server.services.home.ownerToken)), givenUp]);
  } finally {
    const guests = await waitForGuests(home);
    await server.stop();
    guests?.release();
  }
}

/** Does `work` on `--server`, else on the home's running server, else on one started for the occasion. */
export async function withServer<Result>(options: CommonOptions, work: Work<Result>): Promise<Result> {
  if (options.server) return work(remoteClient(options.server));
  const home = await locateHome(options.home);
  for (;;) {
    const ownership = tryLockHome(home);
    if (ownership) return withOwnServer(home, work).finally(ownership.release);

    const welcome = tryLockGuests(home, "guest");
    const url = welcome && (await readAddress(home));
    if (url) return work(new Client(url, await readOwnerToken(home))).finally(welcome.release);
    // The home's server is starting or stopping.
    welcome?.release();
    await setTimeout(RETRY_MILLISECONDS);
  }
}

/** Takes the home for a command that must have it alone. */
export async function takeHome(options: CommonOptions): Promise<{ home: string; lock: Lock }> {
  const home = await locateHome(options.home);
  const lock = tryLockHome(home);
  if (lock) return { home, lock };
  const url = await readAddress(home);
  throw new RequestError(
    `Commissure is already running on ${home}${url ? `, at ${url}` : ""}. Stop it first, or use another --home.`,
  );
}
