import pMap, { pMapIterable } from "p-map";
import type { Executor } from "../executors/executor.ts";
import { contentHash, toInput } from "../executors/input.ts";
import { VERSION } from "../version.ts";
import type { JobContext, Stage } from "./context.ts";
import type { ProgressMeter } from "./progress.ts";
import { readStored, storeOnce } from "./scratch.ts";
import type { Task } from "./task.ts";

export interface Executors {
  local: Executor;
  /** The queue where one is set, else the local threads again. */
  anywhere: Executor;
}

interface Setting {
  jobId: string;
  home: string;
  signal: AbortSignal;
  executors: Executors;
  meter: ProgressMeter;
}

/** A job's `map` and `stream`. A finished chunk is kept under the hash of all that decides its result. */
export function chunkRunners({
  jobId,
  home,
  signal,
  executors,
  meter,
}: Setting): Pick<JobContext, "map" | "stream"> {
  function prepare<Shared, Chunk, Result>(
    task: Task<Shared, Chunk, Result>,
    sharedValue: Shared,
    chunkCount: number,
    stage: Stage,
  ): { concurrency: number; runOne(chunk: Chunk, index: number): Promise<Result> } {
    signal.throwIfAborted();
    const executor = task.local ? executors.local : executors.anywhere;
    const shared = toInput(sharedValue);
    const progress = meter.startStage(stage, chunkCount);

    async function runOne(chunkValue: Chunk, index: number): Promise<Result> {
      const chunk = toInput(chunkValue);
      const key = task.local ? null : contentHash([VERSION, task.name, shared.hash(), chunk.hash()]);
      const kept = key && (await readStored(home, jobId, key));
      if (kept) {
        progress.skip(index);
        return kept.value as Result;
      }
      const result = await executor.run({
        jobId,
        task: task.name,
        shared,
        chunk,
        signal,
        onProgress: ({ fraction, points }) => progress.advance(index, fraction, points),
      });
      if (key) await storeOnce(home, jobId, key, result);
      progress.advance(index, 1);
      return result as Result;
    }
    return { concurrency: executor.capacity, runOne };
  }

  return {
    map: (task, shared, chunks, stage) => {
      const { concurrency, runOne } = prepare(task, shared, chunks.length, stage);
      return pMap(chunks, runOne, { concurrency, signal });
    },
    stream: (task, shared, chunks, stage) => {
      const { concurrency, runOne } = prepare(task, shared, chunks.length, stage);
      return pMapIterable(chunks, runOne as (chunk: unknown, index: number) => never, {
        concurrency,
        backpressure: concurrency + 2,
      });
    },
  };
}
