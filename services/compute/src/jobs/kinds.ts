import { runJob } from "../runs/execute.ts";
import type { JobKind } from "./context.ts";

/** Every kind of job. A new kind is one line here. */
export const JOB_KINDS: JobKind[] = [runJob];
