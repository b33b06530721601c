import { createRequire } from "node:module";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { RequestError } from "../errors.ts";
import type { ChunkOutcome, ChunkRequest, Executor } from "./executor.ts";
import type { ThreadProgress, ThreadRequest } from "./task-thread.ts";

export interface ThreadExecutor extends Executor {
  close(): Promise<void>;
}

export function createThreadExecutor(threads: number, log?: Logger): ThreadExecutor {
  const pool = new Piscina<ThreadRequest, ChunkOutcome>({
    filename: createRequire(import.meta.url).resolve("#task-thread"),
    minThreads: threads,
    // The spare threads let a quick job start while a long one fills the others.
    maxThreads: 2 * threads,
    idleTimeout: 60_000,
    // A thread that sleeps in Atomics.wait never collects the last job's matrices.
    atomics: "disabled",
    execArgv: [],
  });
  // Piscina emits the failure of a thread without a chunk. Unheard, it would end every job.
  pool.on("error", (error) => log?.warn({ error }, "An idle thread failed"));
  const listeners = new Map<number, ChunkRequest["onProgress"]>();
  let nextTicket = 0;
  pool.on("message", ({ ticket, ...progress }: ThreadProgress) => listeners.get(ticket)?.(progress));

  return {
    capacity: threads,
    async run({ task, shared, chunk, signal, onProgress }: ChunkRequest): Promise<unknown> {
      const ticket = nextTicket++;
      listeners.set(ticket, onProgress);
      try {
        const outcome = await pool.run(
          { ticket, task, shared: shared.value, chunk: chunk.value },
          { signal },
        );
        if ("refusal" in outcome) throw new RequestError(outcome.refusal);
        return outcome.result;
      } finally {
        listeners.delete(ticket);
      }
    },
    close: () => pool.destroy(),
  };
}
