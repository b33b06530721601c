import { availableParallelism } from "node:os";
import { RequestError } from "@commissure/compute/errors";

function positiveNumber(name: string): number | undefined {
  const text = process.env[name];
  if (!text) return undefined;
  if (!(Number(text) > 0)) throw new RequestError(`${name} must be a number above zero, not "${text}".`);
  return Number(text);
}

function queueUrl(): string | undefined {
  const text = process.env.COMMISSURE_QUEUE_URL;
  if (!text) return undefined;
  const url = URL.parse(text);
  if (url && /^rediss?:$/.test(url.protocol) && /^(\/\d*)?$/.test(url.pathname) && !url.hash) return text;
  // The value holds a password, so it is not repeated.
  throw new RequestError(
    "COMMISSURE_QUEUE_URL must look like redis://:PASSWORD@HOST:6379, with any / # ? @ in the password percent-encoded.",
  );
}

export interface Environment {
  threads: number;
  jobMemoryBytes?: number;
  requestsPerSecond?: number;
  queueUrl?: string;
}

/** The settings that come from environment variables. `docs/server.md` lists them. */
export function readEnvironment(): Environment {
  const gigabytes = positiveNumber("COMMISSURE_JOB_MEMORY_GB");
  const threads =
    positiveNumber("COMMISSURE_THREADS") ?? positiveNumber("SLURM_CPUS_PER_TASK") ?? availableParallelism();
  return {
    threads: Math.ceil(threads),
    jobMemoryBytes: gigabytes && gigabytes * 2 ** 30,
    requestsPerSecond: positiveNumber("COMMISSURE_REQUESTS_PER_SECOND"),
    queueUrl: queueUrl(),
  };
}

export function logLevel(): string {
  return process.env.COMMISSURE_LOG_LEVEL || "warn";
}
