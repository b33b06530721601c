import type { Database } from "@commissure/graph-db/database";
import type { Job, Json } from "@commissure/graph-db/model";
import type { Task } from "./task.ts";

export interface Stage {
  /** Shown to the user, such as "Training folds". */
  label: string;
  /** The part of the whole job's time that this stage is expected to take, from 0 to 1. */
  share: number;
}

/** What a job may use. It runs on the coordinator thread, and is replayed from the top after a crash. */
export interface JobContext {
  job: Job;
  home: string;
  db: Database;
  signal: AbortSignal;
  /** Runs the chunks in parallel and gives their results in order. Finished chunks survive a crash. */
  map<Shared, Chunk, Result>(
    task: Task<Shared, Chunk, Result>,
    shared: Shared,
    chunks: Chunk[],
    stage: Stage,
  ): Promise<Result[]>;
  /** Like `map`, but works only a few chunks ahead of the reader, so memory stays bounded. */
  stream<Shared, Chunk, Result>(
    task: Task<Shared, Chunk, Result>,
    shared: Shared,
    chunks: Chunk[],
    stage: Stage,
  ): AsyncIterable<Result>;
  /** Names work that happens outside `map` and `stream`, such as "Loading matrices". */
  announce(label: string): void;
  /** Refuses the job if it would need more memory than the machine has to give. Call it before allocating. */
  requireMemory(bytes: number): void;
}

export interface JobOutcome {
  output: Json;
  /** Runs in the transaction that marks the job succeeded, so its writes appear whole or not at all. */
  publish?(transaction: Database): Promise<void>;
}

export interface JobKind {
  name: string;
  tasks: Task[];
  /** How many jobs of this kind may run at once. Kinds do not wait for each other. */
  concurrency: number;
  execute(context: JobContext): Promise<JobOutcome>;
}
