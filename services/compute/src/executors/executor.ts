import type { CurvePoint } from "../jobs/task.ts";

/** An input with the hash of its content, which is worked out only if someone asks. */
export interface Input {
  value: unknown;
  hash(): string;
}

export interface ChunkProgress {
  fraction: number;
  points: CurvePoint[];
}

export interface ChunkRequest {
  jobId: string;
  task: string;
  shared: Input;
  chunk: Input;
  signal: AbortSignal;
  onProgress(progress: ChunkProgress): void;
}

/** Somewhere to run chunks: this machine's threads, or workers behind a queue. */
export interface Executor {
  /** How many chunks of one job to hand over at a time. */
  capacity: number;
  run(request: ChunkRequest): Promise<unknown>;
}

/** Errors lose their class between threads and machines, so a chunk's refusal travels as a value. */
export type ChunkOutcome = { result: unknown } | { refusal: string };
