import { simulationJob } from "../demo/upload-job.ts";
import { importJob } from "../import/commit.ts";
import { importPreviewJob } from "../import/preview.ts";
import { networkJob } from "../networks/job.ts";
import { runJob } from "../runs/execute.ts";
import { withdrawalJob } from "../withdrawal/job.ts";
import type { JobKind } from "./context.ts";

/** Every kind of job. A new kind is one line here. */
export const JOB_KINDS: JobKind[] = [
  runJob,
  importPreviewJob,
  importJob,
  networkJob,
  withdrawalJob,
  simulationJob,
];
