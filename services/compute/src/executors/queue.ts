import { randomUUID } from "node:crypto";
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
  const onError = (error: Error): void => log.warn({ error }, "The queue is not answering");
  const connection = connectToQueue(url, onError);
  const queue = new Queue<ChunkMessage>(name, { connection }).on("error", onError);
  const events = new QueueEvents(name, { connection }).on("error", onError);
  const broadcast = new QueueEventsProducer(name, { connection });
  // Chunks of an earlier start have nobody waiting for them.
  const drained = queue.drain().catch(onError);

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

  return {
    capacity: CHUNKS_IN_FLIGHT,
    async run(request: ChunkRequest): Promise<unknown> {
      const { jobId, task, shared, chunk, signal } = request;
      await Promise.all([
        drained,
        ...[shared, chunk].map((input) => storeOnce(home, jobId, input.hash(), input.value)),
      ]);
      const id = randomUUID();
      const cancel = (): void => {
        waiting.get(id)?.wake();
        broadcast.publishEvent<CancelEvent>({ eventName: "cancel", messageId: id }).catch(onError);
      };
      signal.addEventListener("abort", cancel);
      try {
        const message = { jobId, task, shared: shared.hash(), chunk: chunk.hash(), version: VERSION };
        const outcome = await awaitOutcome(id, message, request);
        if ("refusal" in outcome) throw new RequestError(outcome.refusal);
        return outcome.result;
      } finally {
        signal.removeEventListener("abort", cancel);
        waiting.delete(id);
        queue.remove(id).catch(onError);
      }
    },
  };
}
