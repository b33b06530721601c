/** A point on a curve that is drawn while the job runs, such as one fold's training loss. */
export interface CurvePoint {
  series: string;
  x: number;
  y: number;
}

/** Tells how much of the chunk is done, from 0 to 1. It is cheap, so call it freely. */
export type ReportProgress = (fraction: number, point?: CurvePoint) => void;

/**
 * Work that is split into chunks, each run on a worker thread or another machine. A chunk must be pure:
 * its result depends on `shared` and `chunk` alone, so that it can be cached, repeated or moved. Inputs and
 * results are plain objects, arrays and typed arrays; those on a SharedArrayBuffer are not copied.
 */
export interface Task<Shared = unknown, Chunk = unknown, Result = unknown> {
  name: string;
  /** Set where the task reads the server's files. Its chunks stay on this machine and are not cached. */
  local?: boolean;
  run(shared: Shared, chunk: Chunk, report: ReportProgress): Result | Promise<Result>;
}
