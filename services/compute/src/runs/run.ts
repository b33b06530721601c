import type { Job, Json } from "@commissure/graph-db/model";

/** What a job of the kind `run` holds as its input and, once it has succeeded, as its output. */

/** Leads the notes of a run on simulated data. */
export const SIMULATED_NOTE = "This run used simulated data.";

export type RunInput = {
  analysis: string;
  parameters: Record<string, Json>;
  cohortIds: string[];
};

export type RunOutput = {
  headline: string;
  notes: string[];
  methods: string;
  citations: string[];
  summary: Record<string, Json>;
  /** The names of its tables. */
  tables: string[];
  version: string;
  visitsUsed: number;
  participantsUsed: number;
  visitsExcluded: number;
  /** Wall-clock time without start-up and database time. */
  computeSeconds: number;
};

export interface Run extends Job {
  input: RunInput;
  output: RunOutput | null;
}

export function isRun(job: Job): job is Run {
  return job.kind === "run";
}

/** The content of `summary.json`. */
export function summaryOf({ id, input, output, stale, finishedAt }: Run): Record<string, Json> {
  const { summary, ...account } = output ?? { summary: {} };
  const { analysis, parameters } = input;
  return {
    run: id,
    analysis,
    parameters,
    seed: parameters.seed ?? null,
    ...summary,
    ...account,
    finishedAt,
    stale,
  };
}
