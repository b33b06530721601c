import { setTimeout } from "node:timers/promises";
import { RequestError } from "@commissure/compute/errors";
import type { Client } from "../client.ts";
import { withServer } from "../connection.ts";
import { logLevel, readEnvironment } from "../environment.ts";
import { interruption } from "../interruption.ts";
import { type CommandDefinition, type CommonOptions, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";

interface WorkerOptions extends CommonOptions {
  threads?: number;
  exitWhenIdle?: number;
}

async function work(client: Client, url: string, options: WorkerOptions): Promise<void> {
  const [{ startQueueWorker }, { createLog }] = await Promise.all([
    import("@commissure/compute/executors/queue-worker"),
    import("@commissure/compute/log"),
  ]);
  const { name } = (await (await client.fetch("/worker/queue")).json()) as { name: string };
  const threads = options.threads || readEnvironment().threads;
  const signal = interruption();
  const worker = await startQueueWorker({
    queue: { url, name },
    threads,
    log: createLog(logLevel()),
    fetchInput: async (jobId, hash) =>
      new Uint8Array(await (await client.fetch(`/worker/jobs/${jobId}/inputs/${hash}`)).arrayBuffer()),
  });
  printResult(options, { threads }, `Working for ${client.url} on ${threads} threads.`);
  while (!signal.aborted && worker.idleSeconds() < (options.exitWhenIdle ?? Number.POSITIVE_INFINITY))
    await setTimeout(250);
  await worker.drain();
}

export const workerCommand: CommandDefinition = (program) =>
  program
    .command("worker")
    .description(
      "Run chunks from the queue at COMMISSURE_QUEUE_URL. SIGTERM finishes the current ones first.",
    )
    .option("--threads <number>", "how many chunks at once (default: one per core)", wholeNumber)
    .option("--exit-when-idle <seconds>", "stop after this long with nothing to do", wholeNumber)
    .action((_options, command) => {
      const options: WorkerOptions = command.optsWithGlobals();
      const { queueUrl } = readEnvironment();
      if (!queueUrl)
        throw new RequestError(
          "Set COMMISSURE_QUEUE_URL to the server's queue, such as redis://:PASSWORD@HOST:6379.",
        );
      return withServer(options, (client) => work(client, queueUrl, options));
    });
