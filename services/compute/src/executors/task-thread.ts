import { parentPort } from "node:worker_threads";
import { isForUser } from "../errors.ts";
import { JOB_KINDS } from "../jobs/kinds.ts";
import type { CurvePoint, ReportProgress } from "../jobs/task.ts";
import type { ChunkOutcome, ChunkProgress } from "./executor.ts";

export interface ThreadRequest {
  ticket: number;
  task: string;
  shared: unknown;
  chunk: unknown;
}

export interface ThreadProgress extends ChunkProgress {
  ticket: number;
}

const REPORT_MILLISECONDS = 100;

const tasks = new Map(JOB_KINDS.flatMap((kind) => kind.tasks).map((task) => [task.name, task]));

/** @public Piscina calls it. */
export default async function runChunk({
  ticket,
  task: name,
  shared,
  chunk,
}: ThreadRequest): Promise<ChunkOutcome> {
  const task = tasks.get(name);
  if (!task) throw new Error(`The task ${name} is missing from its job kind's or analysis's list.`);

  const points: CurvePoint[] = [];
  let reportedAt = performance.now();
  const send = (fraction: number): void => {
    parentPort?.postMessage({ ticket, fraction, points: points.splice(0) } satisfies ThreadProgress);
    reportedAt = performance.now();
  };
  const report: ReportProgress = (fraction, point) => {
    if (point) points.push(point);
    if (performance.now() - reportedAt >= REPORT_MILLISECONDS) send(fraction);
  };

  try {
    const result = await task.run(shared, chunk, report);
    if (points.length > 0) send(1);
    return { result };
  } catch (error) {
    if (isForUser(error)) return { refusal: error.message };
    throw error;
  }
}
