import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import getPort from "get-port";
import { firstJsonLine, type Launched, launch, temporaryFolder, waitFor } from "./process.ts";
import { findQueueServer } from "./programs.ts";
import type { TestServer } from "./server.ts";

export interface QueueServer {
  url: string;
  /** Kills it and starts it empty, on the same port. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** A real Valkey or Redis on loopback. */
export async function startQueueServer(): Promise<QueueServer> {
  const program = findQueueServer();
  if (!program) throw new Error("These tests need valkey-server or redis-server; `npm test` installs one.");
  const port = String(await getPort({ host: "127.0.0.1" }));
  const password = randomBytes(12).toString("hex");

  async function start(): Promise<() => Promise<void>> {
    const settings = ["--bind", "127.0.0.1", "--port", port, "--requirepass", password, "--save", ""];
    const child = spawn(program as string, settings, {
      cwd: temporaryFolder(),
      stdio: ["ignore", "pipe", "inherit"],
    });
    let log = "";
    child.stdout.on("data", (text) => {
      log += text;
    });
    await waitFor(() => log.includes("Ready to accept"));
    return async () => {
      if (child.kill("SIGKILL")) await once(child, "exit");
    };
  }

  let kill = await start();
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    restart: async () => {
      await kill();
      kill = await start();
    },
    stop: () => kill(),
  };
}

/** Starts `commissure worker` with nothing but the queue, the API's address and a token. */
export async function startWorker({ url }: TestServer, queue: QueueServer, token: string): Promise<Launched> {
  const env = { COMMISSURE_QUEUE_URL: queue.url, COMMISSURE_TOKEN: token, COMMISSURE_LOG_LEVEL: "info" };
  const worker = launch(["worker", "--server", url, "--threads", "1", "--json", "--home", "/nonexistent"], {
    env,
  });
  await firstJsonLine(worker);
  return worker;
}
