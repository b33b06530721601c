import { setTimeout as sleep } from "node:timers/promises";
import {
  discardStaged,
  failJob,
  findJobs,
  isFinished,
  recordProgress,
  unfinishedJobs,
} from "@commissure/graph-db/jobs";
import type { Job } from "@commissure/graph-db/model";
import { emptyTrash } from "@commissure/graph-db/trash";
import { attemptJob, type Workshop } from "./attempt.ts";
import type { JobKind } from "./context.ts";
import { MemoryInUse } from "./memory.ts";
import { type Progress, ProgressMeter } from "./progress.ts";
import { clearScratch, clearScratchExcept } from "./scratch.ts";

export type JobNews =
  { type: "progress"; id: string; progress: Progress } | { type: "finished"; id: string } | { type: "idle" };

const PROGRESS_MILLISECONDS = 200;
/** Progress is stored once in this many reports; the live figure goes straight to the API. */
const REPORTS_PER_RECORD = 25;
const RETRY_MILLISECONDS = 2000;

/** Starts unfinished jobs, oldest first. Neo4j is the list, so an interrupted job is simply still on it. */
export class Scheduler {
  readonly #workshop: Workshop;
  readonly #kinds: JobKind[];
  readonly #tell: (news: JobNews) => void;
  readonly #active = new Map<string, { kind: JobKind; cancellation: AbortController }>();
  #turn: Promise<void>;

  constructor(workshop: Workshop, kinds: JobKind[], tell: (news: JobNews) => void) {
    this.#workshop = workshop;
    this.#kinds = kinds;
    this.#tell = tell;
    this.#turn = this.#persist(() => this.#recover());
    this.wake();
  }

  wake(): void {
    this.#turn = this.#turn.then(() => this.#persist(() => this.#startWaitingJobs()));
  }

  cancel(id: string): void {
    const active = this.#active.get(id);
    if (active) active.cancellation.abort();
    else void this.#persist(() => this.#settle(id));
  }

  async #persist(work: () => Promise<void>): Promise<void> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        this.#workshop.log.warn({ error }, "Jobs are waiting for the database");
        await sleep(RETRY_MILLISECONDS);
      }
    }
  }

  async #recover(): Promise<void> {
    const { db, home } = this.#workshop;
    await discardStaged(db);
    void this.#persist(() => emptyTrash(db));
    await clearScratchExcept(
      home,
      (await unfinishedJobs(db)).map((job) => job.id),
    );
  }

  async #startWaitingJobs(): Promise<void> {
    const { db } = this.#workshop;
    for (const job of await unfinishedJobs(db)) {
      const kind = this.#kinds.find(({ name }) => name === job.kind);
      if (!kind)
        await failJob(db, job.id, `This version of Commissure has no job of the kind "${job.kind}".`);
      if (!kind || this.#active.has(job.id)) continue;
      const running = [...this.#active.values()].filter((active) => active.kind === kind).length;
      if (running < kind.concurrency) void this.#run(job, kind);
    }
    if (this.#active.size === 0) this.#tell({ type: "idle" });
  }

  async #run(job: Job, kind: JobKind): Promise<void> {
    const { db } = this.#workshop;
    const { id } = job;
    const cancellation = new AbortController();
    this.#active.set(id, { kind, cancellation });

    const meter = new ProgressMeter();
    let reports = 0;
    const reporting = setInterval(() => {
      const progress = meter.take();
      this.#tell({ type: "progress", id, progress });
      if (++reports % REPORTS_PER_RECORD === 0)
        recordProgress(db, id, progress.fraction, progress.stage).catch(() => {});
    }, PROGRESS_MILLISECONDS);

    try {
      await attemptJob(this.#workshop, { job, kind, meter, cancellation: cancellation.signal });
    } catch (error) {
      meter.announce(error instanceof MemoryInUse ? "Waiting for memory" : "Waiting for the database");
      await sleep(RETRY_MILLISECONDS);
    }
    clearInterval(reporting);
    await this.#persist(() => this.#settle(id));
    this.#active.delete(id);
    // A cancellation during the settling found the job still active, and left it to us.
    if (cancellation.signal.aborted) this.cancel(id);
    this.wake();
  }

  /** If the job has ended, however that came about, clears what it left and tells its watchers. */
  async #settle(id: string): Promise<void> {
    const { db, home, log } = this.#workshop;
    const [job] = await findJobs(db, [id]);
    if (job && !isFinished(job)) return;
    await clearScratch(home, id);
    if (job?.state !== "succeeded") await discardStaged(db, id).then(() => emptyTrash(db));
    log.info({ job: id, kind: job?.kind, state: job?.state }, "Job ended");
    this.#tell({ type: "finished", id });
    // A large deletion may be under way, and the next job need not wait for it.
    void this.#persist(() => emptyTrash(db));
  }
}
