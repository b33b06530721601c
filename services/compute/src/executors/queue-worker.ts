import { deserialize, serialize } from "node:v8";
import { type Job, QueueEvents, type QueueEventsListener, UnrecoverableError, Worker } from "bullmq";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { isForUser } from "../errors.ts";
import { VERSION } from "../version.ts";
import type { ChunkOutcome } from "./executor.ts";
import { toInput } from "./input.ts";
import type { QueueSettings } from "./queue.ts";
import {
  type CancelEvent,
  type ChunkMessage,
  connectToQueue,
  RESULT_LIFETIME_SECONDS,
  requireQueue,
  resultKey,
} from "./queue-protocol.ts";
import { createThreadExecutor } from "./threads.ts";

export interface WorkerOptions {
  queue: QueueSettings;
  threads: number;
  log: Logger;
  fetchInput(jobId: string, hash: string): Promise<Uint8Array>;
}

export interface QueueWorker {
  /** How long it has had nothing to do. */
  idleSeconds(): number;
  /** Takes no more chunks, and finishes those that it has. */
  drain(): Promise<void>;
}

interface Events extends QueueEventsListener {
  cancel(event: CancelEvent): void;
}

type TypedArrayClass = new (buffer: SharedArrayBuffer) => ArrayBufferView;

/** Moves typed arrays to shared memory, so that all threads read one copy. */
function shareArrays(value: unknown): unknown {
  if (ArrayBuffer.isView(value) && !Buffer.isBuffer(value)) {
    const buffer = new SharedArrayBuffer(value.byteLength);
    new Uint8Array(buffer).set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return new (value.constructor as TypedArrayClass)(buffer);
  }
  if (typeof value === "object" && value !== null && !Buffer.isBuffer(value)) {
    for (const [key, inner] of Object.entries(value)) Reflect.set(value, key, shareArrays(inner));
  }
  return value;
}

export async function startQueueWorker({
  queue,
  threads,
  log,
  fetchInput,
}: WorkerOptions): Promise<QueueWorker> {
  await requireQueue(queue.url);
  const { connection, onError } = connectToQueue(queue.url, log);
  // Work on the main thread would let the chunk's lock lapse, and the chunk would run twice.
  const pool = createThreadExecutor(threads, log);
  const sharedInputs = new LRUCache<string, { value: unknown }, string>({
    max: 2,
    ignoreFetchAbort: true,
    fetchMethod: async (hash, _stale, { context: jobId }) => ({
      value: shareArrays(deserialize(await fetchInput(jobId, hash))),
    }),
  });
  let busy = 0;
  let lastBusyAt = Date.now();

  async function runChunk(message: Job<ChunkMessage>, signal: AbortSignal): Promise<ChunkOutcome> {
    const { jobId, task, shared, chunk, version } = message.data;
    if (version !== VERSION) {
      throw new UnrecoverableError(
        `it runs Commissure ${VERSION} and the server ${version}. Install the same on both.`,
      );
    }
    const { value } = await sharedInputs.forceFetch(shared, { context: jobId });
    const inputs = { shared: toInput(value), chunk: toInput(deserialize(await fetchInput(jobId, chunk))) };
    log.info({ job: jobId, task }, "Chunk started");
    try {
      const onProgress = (progress: object): void => void message.updateProgress(progress).catch(() => {});
      return { result: await pool.run({ jobId, task, ...inputs, signal, onProgress }) };
    } catch (error) {
      if (isForUser(error)) return { refusal: error.message };
      if (signal.aborted) throw new UnrecoverableError("it was cancelled.");
      log.error({ job: jobId, task, error }, "Chunk failed");
      throw new Error("a chunk failed unexpectedly. The worker's log shows where.");
    }
  }

  const worker = new Worker<ChunkMessage>(
    queue.name,
    async (message, _token, signal) => {
      busy++;
      try {
        const outcome = await runChunk(message, signal as AbortSignal);
        const key = resultKey(queue.name, message.id as string);
        await connection.set(key, serialize(outcome), "EX", RESULT_LIFETIME_SECONDS);
      } finally {
        busy--;
        lastBusyAt = Date.now();
      }
    },
    // A killed worker's chunk moves on within about 15 s, as often as a cluster may pre-empt it.
    { connection, concurrency: threads, lockDuration: 10_000, stalledInterval: 3000, maxStalledCount: 20 },
  ).on("error", onError);
  const events = new QueueEvents(queue.name, { connection }).on("error", onError);
  events.on<Events>("cancel", ({ messageId }: CancelEvent) => worker.cancelJob(messageId));
  await Promise.all([worker.waitUntilReady(), events.waitUntilReady()]);

  return {
    idleSeconds: () => (busy > 0 ? 0 : (Date.now() - lastBusyAt) / 1000),
    async drain(): Promise<void> {
      await worker.close();
      await Promise.all([events.close(), pool.close()]);
      connection.disconnect();
    },
  };
}
