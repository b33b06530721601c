import { availableParallelism } from "node:os";
import type { Dataset } from "@commissure/compute/analyses/joint-gcn/fit-task";
import { toInput } from "@commissure/compute/executors/input";
import { createThreadExecutor } from "@commissure/compute/executors/threads";
import type { JobContext } from "@commissure/compute/jobs/context";
import type { Task } from "@commissure/compute/jobs/task";
import type { Connectomes } from "@commissure/science/joint-gcn/graph";
import { firstIntegers } from "@commissure/science/prediction/problem";

export type Threads = Pick<JobContext, "map" | "stream">;

/** Runs `work` with the compute service's own worker threads, one per core, and no database. */
export async function withThreads(work: (threads: Threads) => Promise<void>): Promise<void> {
  const cores = availableParallelism();
  const executor = createThreadExecutor(cores);
  async function map<Shared, Chunk, Result>(
    task: Task<Shared, Chunk, Result>,
    shared: Shared,
    chunks: Chunk[],
  ): Promise<Result[]> {
    const results: Result[] = [];
    const waiting = chunks.entries();
    const request = {
      jobId: "bench",
      task: task.name,
      shared: toInput(shared),
      signal: new AbortController().signal,
      onProgress: (): void => {},
    };
    const drain = async (): Promise<void> => {
      for (const [index, chunk] of waiting)
        results[index] = (await executor.run({ ...request, chunk: toInput(chunk) })) as Result;
    };
    await Promise.all(Array.from({ length: cores }, drain));
    return results;
  }
  try {
    await work({
      map,
      async *stream(task, shared, chunks) {
        yield* await map(task, shared, chunks);
      },
    });
  } finally {
    await executor.close();
  }
}

/** A numeric target at one site, without covariates. */
export function datasetOf(
  connectomes: Connectomes,
  target: Float64Array,
  people = firstIntegers(target.length),
): Dataset {
  const settings = { recipe: "default", harmonise: false, tensorflow: "auto" } as const;
  const sites = Array.from(people, () => "");
  return {
    connectomes,
    scans: null,
    unified: [],
    kind: "numeric",
    target,
    groups: people,
    people,
    sites,
    covariates: [],
    nuisance: [],
    settings,
  };
}
