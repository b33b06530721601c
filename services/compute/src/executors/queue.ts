import { randomUUID } from "node:crypto";
import { addAbortListener } from "node:events";
import { deserialize } from "node:v8";
import { Queue, QueueEvents, QueueEventsProducer } from "bullmq";
import type { Logger } from "pino";
import { RequestError } from "../errors.ts";
import { storeOnce } from "../jobs/scratch.ts";
import { VERSION } from "../version.ts";
import type { ChunkOutcome, ChunkProgress, ChunkRequest, Executor } from "./executor.ts";
import {
  type CancelEvent,
  type ChunkMessage,
  connectToQueue,
  RESULT_LIFETIME_SECONDS,
  resultKey,
} from "./queue-protocol.ts";

export interface QueueSettings {
  url: string;
  name: string;
}

const CHUNKS_IN_FLIGHT = 512;
/** Events can be lost with the queue's server, so each chunk is also looked up this often. */
const RECHECK_MILLISECONDS = 3000;

/** Hands chunks to `commissure worker` processes. The queue is disposable: a lost chunk is added again. */
export function createQueueExecutor({ url, name }: QueueSettings, home: string, log: Logger): Executor {
  const { connection, onError } = connectToQueue(url, log);
  const queue = new Queue<ChunkMessage>(name, { connection }).on("error", onError);
  const events = new QueueEvents(name, { connection }).on("error", onError);
  const broadcast = new QueueEventsProducer(name, { connection }).on("error", onError);
  // Chunks of an earlier start have nobody waiting for them.
  const drained = queue.drain(true).catch(onError);

  const waiting = new Map<string, { wake(): void; onProgress(progress: ChunkProgress): void }>();
  events.on("completed", ({ jobId }) => waiting.get(jobId)?.wake());
  events.on("failed", ({ jobId }) => waiting.get(jobId)?.wake());
  events.on("progress", ({ jobId, data }) => waiting.get(jobId)?.onProgress(data as ChunkProgress));

  async function awaitOutcome(
    id: string,
    message: ChunkMessage,
    request: ChunkRequest,
  ): Promise<ChunkOutcome> {
    const expiry = { age: RESULT_LIFETIME_SECONDS };
    for (;;) {
      request.signal.throwIfAborted();
      const { promise: news, resolve: wake } = Promise.withResolvers<void>();
      waiting.set(id, { wake, onProgress: request.onProgress });
      // Adding an id that the queue still holds does nothing.
      await queue.add(message.task, message, {
        jobId: id,
        attempts: 3,
        backoff: 2000,
        removeOnComplete: expiry,
        removeOnFail: expiry,
      });
      const timer = setTimeout(wake, RECHECK_MILLISECONDS);
      await news;
      clearTimeout(timer);
      request.signal.throwIfAborted();

      const bytes = await connection.getdelBuffer(resultKey(name, id));
      if (bytes) return deserialize(bytes);
      const state = await queue.getJobState(id);
      if (state === "failed") {
        throw new RequestError(`A worker could not run this job: ${(await queue.getJob(id))?.failedReason}`);
      }
      // Completed with no result: it either arrived just now, or expired and must be made again.
      if (state === "completed" && !(await connection.exists(resultKey(name, id)))) await queue.remove(id);
    }
  }

  /** Removing comes first: told to cancel sooner, a worker would just take the job's next waiting chunk. */
  async function forget(id: string): Promise<void> {
    waiting.delete(id);
    const isHeldByWorker = (await queue.remove(id)) === 0;
    if (isHeldByWorker) await broadcast.publishEvent<CancelEvent>({ eventName: "cancel", messageId: id });
  }

  return {
    capacity: CHUNKS_IN_FLIGHT,
    async run(request: ChunkRequest): Promise<unknown> {
      const { jobId, task, shared, chunk, signal } = request;
      await Promise.all([shared, chunk].map((input) => storeOnce(home, jobId, input.hash(), input.value)));
      const id = randomUUID();
      const message = { jobId, task, shared: shared.hash(), chunk: chunk.hash(), version: VERSION };
      // Commands wait for a lost queue without end, and a cancellation must not wait with them.
      const cancelled = Promise.withResolvers<never>();
      using _listening = addAbortListener(signal, () => {
        waiting.get(id)?.wake();
        cancelled.reject(signal.reason);
      });
      const outcome = await Promise.race([
        drained.then(() => awaitOutcome(id, message, request)).finally(() => void forget(id).catch(onError)),
        cancelled.promise,
      ]);
      if ("refusal" in outcome) throw new RequestError(outcome.refusal);
      return outcome.result;
    },
  };
}
