import { Redis } from "ioredis";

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

export function connectToQueue(url: string, onError: (error: Error) => void): Redis {
  // BullMQ requires that commands wait for a lost server to return.
  return new Redis(url, { maxRetriesPerRequest: null }).on("error", onError);
}
