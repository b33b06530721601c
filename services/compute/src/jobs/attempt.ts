import { setMaxListeners } from "node:events";
import type { Database } from "@commissure/graph-db/database";
import { DatabaseUnavailableError } from "@commissure/graph-db/errors";
import { discardStaged, failJob, startJob, succeedJob } from "@commissure/graph-db/jobs";
import type { Job } from "@commissure/graph-db/model";
import type { Logger } from "pino";
import { explainFailure } from "../errors.ts";
import { chunkRunners, type Executors } from "./chunks.ts";
import type { JobKind } from "./context.ts";
import { MemoryInUse, type MemoryLedger } from "./memory.ts";
import type { ProgressMeter } from "./progress.ts";

export interface Workshop {
  home: string;
  db: Database;
  executors: Executors;
  memory: MemoryLedger;
  log: Logger;
}

export interface Attempt {
  job: Job;
  kind: JobKind;
  meter: ProgressMeter;
  cancellation: AbortSignal;
}

async function execute({ home, db, executors, memory }: Workshop, attempt: Attempt): Promise<void> {
  const { job, kind, meter } = attempt;
  // Ends the job's other chunks when one of them fails.
  const ending = new AbortController();
  const signal = AbortSignal.any([attempt.cancellation, ending.signal]);
  setMaxListeners(0, signal);
  try {
    const { output, publish } = await kind.execute({
      job,
      home,
      db,
      signal,
      ...chunkRunners({ jobId: job.id, home, signal, executors, meter }),
      announce: (label) => meter.announce(label),
      requireMemory: (bytes) => memory.claim(job.id, bytes),
    });
    await succeedJob(db, job.id, output, publish);
  } finally {
    ending.abort();
    memory.release(job.id);
  }
}

/** Takes a job to its end. It throws where the job has to wait, for the database or for memory, and stays unfinished. */
export async function attemptJob(workshop: Workshop, attempt: Attempt): Promise<void> {
  const { db, log } = workshop;
  const { job } = attempt;
  try {
    if (job.state === "running") await discardStaged(db, job.id);
    if (await startJob(db, job.id)) await execute(workshop, attempt);
  } catch (error) {
    if (error instanceof DatabaseUnavailableError || error instanceof MemoryInUse) throw error;
    if (attempt.cancellation.aborted) return;
    const explanation = explainFailure(error);
    if (!explanation) log.error({ job: job.id, error }, "Job failed unexpectedly");
    await failJob(
      db,
      job.id,
      explanation ?? `Commissure failed unexpectedly. The server's log shows where, under job ${job.id}.`,
    );
  }
}
