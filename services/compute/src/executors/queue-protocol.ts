import { once } from "node:events";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { RequestError } from "../errors.ts";

/** The queue carries only hashes. A worker fetches the inputs from the API with its own token. */
export interface ChunkMessage {
  jobId: string;
  task: string;
  shared: string;
  chunk: string;
  version: string;
}

/** Broadcast, since BullMQ's `cancelJob` reaches only the process that calls it. */
export interface CancelEvent {
  eventName: "cancel";
  messageId: string;
}

export const RESULT_LIFETIME_SECONDS = 3600;

/** A result waits under its own key, as bytes. A return value would be JSON, and stay in the event stream. */
export function resultKey(queueName: string, messageId: string): string {
  return `${queueName}:result:${messageId}`;
}

const COMPLAINT_MILLISECONDS = 30_000;

const reasonOf = (error: NodeJS.ErrnoException): string => error.code ?? error.message;

/** A connection that outlasts the queue's server, and the listener for all errors that its absence causes. */
export function connectToQueue(url: string, log: Logger): { connection: Redis; onError(error: Error): void } {
  let quietUntil = 0;
  // Every client that shares the connection reports each failed attempt to reconnect.
  const onError = (error: Error): void => {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + COMPLAINT_MILLISECONDS;
    log.warn({ reason: reasonOf(error) }, "The queue is not answering");
  };
  // BullMQ requires that commands wait for a lost server to return.
  return { connection: new Redis(url, { maxRetriesPerRequest: null }).on("error", onError), onError };
}

/** With a wrong address or password, `connectToQueue` would just keep trying. */
export async function requireQueue(url: string): Promise<void> {
  const trial = new Redis(url, { retryStrategy: () => null }).on("error", () => {});
  try {
    await once(trial, "ready");
  } catch (error) {
    throw new RequestError(
      `The queue cannot be used (${reasonOf(error as Error)}). Check COMMISSURE_QUEUE_URL, and that its server runs.`,
    );
  } finally {
    trial.disconnect();
  }
}
