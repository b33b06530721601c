import { parentPort, workerData } from "node:worker_threads";
import { type ConnectionSettings, connect } from "@commissure/graph-db/database";
import type { QueueSettings } from "../executors/queue.ts";
import { createThreadExecutor } from "../executors/threads.ts";
import { createLog } from "../log.ts";
import { JOB_KINDS } from "./kinds.ts";
import { defaultMemoryBudget, MemoryLedger } from "./memory.ts";
import { Scheduler } from "./scheduler.ts";

/** Jobs load, merge and write on this thread, so that none of their work holds up the API's event loop. */

export interface ComputeSettings {
  home: string;
  database: ConnectionSettings;
  threads: number;
  memoryBytes?: number;
  queue?: QueueSettings;
  logLevel: string;
}

export type JobOrder = { type: "wake" } | { type: "cancel"; id: string };

const { home, database, threads, memoryBytes, queue, logLevel }: ComputeSettings = workerData;
const log = createLog(logLevel);
const local = createThreadExecutor(threads, log);
// BullMQ is slow to load, and a laptop never needs it.
const anywhere = queue
  ? (await import("../executors/queue.ts")).createQueueExecutor(queue, home, log)
  : local;

const memory = new MemoryLedger(memoryBytes ?? defaultMemoryBudget());
const workshop = { home, db: connect(database), executors: { local, anywhere }, memory, log };
const scheduler = new Scheduler(workshop, JOB_KINDS, (news) => parentPort?.postMessage(news));

parentPort?.on("message", (order: JobOrder) =>
  order.type === "wake" ? scheduler.wake() : scheduler.cancel(order.id),
);
// A cancelled job may leave a query or a chunk behind; its failure must not end the other jobs.
process.on("unhandledRejection", (error) => log.warn({ error }, "Work of an ended job failed"));
