import { totalmem } from "node:os";
import { RequestError } from "../errors.ts";

/** Neo4j, the API and the system need the rest. */
const SHARE_FOR_JOBS = 0.6;

const gigabytes = (bytes: number): string => `${(bytes / 2 ** 30).toPrecision(2)} GB`;

export function defaultMemoryBudget(): number {
  return SHARE_FOR_JOBS * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

/** The memory that running jobs have said they need, against what they may use together. */
export class MemoryLedger {
  readonly #budget: number;
  readonly #claims = new Map<string, number>();

  constructor(budget: number) {
    this.#budget = budget;
  }

  /** A job's largest claim stands until it ends. */
  claim(jobId: string, bytes: number): void {
    if (bytes > this.#budget) {
      throw new RequestError(
        `This job needs about ${gigabytes(bytes)} of memory, and jobs may use ${gigabytes(this.#budget)} here. Use fewer visits or regions, or a larger machine (COMMISSURE_JOB_MEMORY_GB sets the limit).`,
      );
    }
    const own = this.#claims.get(jobId) ?? 0;
    const others = this.#claims.values().reduce((sum, claim) => sum + claim, 0) - own;
    if (others + bytes > this.#budget) throw new MemoryInUse();
    this.#claims.set(jobId, Math.max(own, bytes));
  }

  release(jobId: string): void {
    this.#claims.delete(jobId);
  }
}

/** The job fits the machine, but must wait for others to end. */
export class MemoryInUse extends Error {}
