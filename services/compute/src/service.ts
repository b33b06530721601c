import { randomUUID } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Database } from "@commissure/graph-db/database";
import {
  cancelJob,
  createJob,
  failJob,
  findJobs,
  isFinished,
  type NewJob,
  unfinishedJobs,
} from "@commissure/graph-db/jobs";
import type { Job } from "@commissure/graph-db/model";
import type { Logger } from "pino";
import { RequestError } from "./errors.ts";
import { type DownloadOrder, streamDownload } from "./export/download.ts";
import type { ComputeSettings, JobOrder } from "./jobs/coordinator-thread.ts";
import type { Progress } from "./jobs/progress.ts";
import type { JobNews } from "./jobs/scheduler.ts";

const MOST_UNFINISHED_JOBS = 200;
const MOST_LIVE_POINTS = 50_000;
/** WebAssembly memory never shrinks, so threads that a large job has grown by this much are replaced. */
const MOST_IDLE_GROWTH_BYTES = 2 ** 30;

/** The API's handle on jobs. The work itself happens on the coordinator thread and its pool. */
export class ComputeService {
  readonly #settings: ComputeSettings;
  readonly #db: Database;
  readonly #log: Logger;
  /** Emits under a job's id: `progress`, or `finished` once its last state is stored. */
  readonly #news = new EventEmitter().setMaxListeners(0);
  readonly #live = new Map<string, Progress>();
  #coordinator: Worker;
  #memoryAtRest: number | undefined;
  #stopped = false;

  constructor(settings: ComputeSettings, db: Database, log: Logger) {
    this.#settings = settings;
    this.#db = db;
    this.#log = log;
    this.#coordinator = this.#startCoordinator();
  }

  /** Queues a job. `prepare` runs in the transaction that creates it. */
  async submit(
    draft: Omit<NewJob, "id">,
    prepare?: (transaction: Database, id: string) => Promise<void>,
  ): Promise<Job> {
    const id = randomUUID();
    const job = await this.#db.transaction(async (transaction) => {
      if ((await unfinishedJobs(transaction)).length >= MOST_UNFINISHED_JOBS) {
        throw new RequestError(
          `${MOST_UNFINISHED_JOBS} jobs are waiting already. Let some finish, or cancel them.`,
        );
      }
      const created = await createJob(transaction, { ...draft, id });
      await prepare?.(transaction, id);
      return created;
    });
    this.#order({ type: "wake" });
    return job;
  }

  async cancel(id: string): Promise<void> {
    await cancelJob(this.#db, id);
    this.#order({ type: "cancel", id });
  }

  /** A running job's latest progress, with every curve point so far. */
  progress(id: string): Progress | undefined {
    return this.#live.get(id);
  }

  /** Yields the job now and whenever it progresses, and ends with its last state. */
  async *watch(id: string): AsyncGenerator<Job> {
    const news = on(this.#news, id);
    try {
      let [job] = await findJobs(this.#db, [id]);
      while (job && !isFinished(job)) {
        yield job;
        const type = (await news.next()).value?.[0];
        [job] = type === "finished" ? await findJobs(this.#db, [id]) : [{ ...job, state: "running" }];
      }
      if (job) yield job;
    } finally {
      await news.return?.();
    }
  }

  /** Waits for a job, and throws its error unless it succeeds. */
  async finished(id: string): Promise<Job> {
    let last: Job | undefined;
    for await (const job of this.watch(id)) last = job;
    if (last?.state === "succeeded") return last;
    throw new RequestError(last?.error ?? "The job was cancelled.");
  }

  download(order: DownloadOrder): AsyncGenerator<Uint8Array> {
    return streamDownload(this.#settings.database, order);
  }

  /** Unfinished jobs stay on record, and resume at the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#coordinator.terminate();
  }

  #order(order: JobOrder): void {
    this.#coordinator.postMessage(order);
  }

  #startCoordinator(): Worker {
    const file = createRequire(import.meta.url).resolve("#coordinator-thread");
    this.#memoryAtRest = undefined;
    let crashed = false;
    return new Worker(file, { workerData: this.#settings, execArgv: [] })
      .on("message", (news: JobNews) => this.#hear(news))
      .on("error", (error) => {
        crashed = true;
        this.#log.error({ error }, "The job coordinator crashed");
      })
      .on("exit", () => void this.#replaceCoordinator(crashed));
  }

  /** Jobs that were running when the thread died fail, since one of them would kill the next thread too. */
  async #replaceCoordinator(crashed: boolean): Promise<void> {
    if (this.#stopped) return;
    // A thread that dies as it starts would otherwise be replaced without pause.
    if (crashed) await sleep(1000);
    for (const id of this.#live.keys()) {
      await failJob(
        this.#db,
        id,
        "The job's thread ran out of memory or crashed. The server's log shows where.",
      ).catch(() => {});
    }
    this.#live.clear();
    if (this.#stopped) return;
    this.#coordinator = this.#startCoordinator();
    // News of an ended or cancelled job may have gone with the thread, so every watcher looks again.
    for (const id of this.#news.eventNames()) if (id !== "error") this.#news.emit(id, "finished");
  }

  #hear(news: JobNews): void {
    if (news.type === "idle") {
      this.#live.clear();
      this.#memoryAtRest ??= process.memoryUsage.rss();
      if (process.memoryUsage.rss() - this.#memoryAtRest > MOST_IDLE_GROWTH_BYTES) {
        void this.#coordinator.removeAllListeners("message").terminate();
      }
      return;
    }
    if (news.type === "finished") {
      this.#live.delete(news.id);
    } else {
      const points = this.#live.get(news.id)?.points ?? [];
      if (points.length < MOST_LIVE_POINTS) points.push(...news.progress.points);
      this.#live.set(news.id, { ...news.progress, points });
    }
    this.#news.emit(news.id, news.type);
  }
}
