import type { Atlas, Json, NetworkDraft, Study, Visit } from "@commissure/graph-db/model";
import type { z } from "zod";
import type { Screening } from "../cohorts/screening.ts";
import type { JobContext } from "../jobs/context.ts";
import type { Task } from "../jobs/task.ts";
import type { Table } from "../results/table.ts";

/** One `--study` or `--cohort`. Visits are ordered by study name, participant id and visit name. */
export interface Sample {
  name: string;
  studies: Study[];
  /** One per distinct atlas among the studies. */
  atlases: Atlas[];
  visits: Visit[];
  /** For a whole study: how the usual limits on motion and scan length chose `visits`. */
  screening?: Screening;
  /** For a saved cohort: its criteria in order, with the visits that each lost. */
  flow?: { label: string; lost: number }[];
}

export interface AnalysisContext extends JobContext {
  samples: Sample[];
}

export interface Exclusion {
  visit: Visit;
  /** In plain words and without the person's values, such as "No age". */
  reason: string;
}

export interface AnalysisResult {
  /** One or two sentences: what was found and how sure it is. It names no participant. */
  headline: string;
  /** What else a reader must know before publishing. They name no participant. */
  notes: string[];
  /** A paragraph for a paper's methods section, and the works that it cites. */
  methods: string;
  citations: string[];
  /** Counts and key figures for `summary.json`. */
  summary: Record<string, Json>;
  used: Visit[];
  /** Becomes `excluded.tsv`. */
  excluded: Exclusion[];
  tables: Table[];
  networks: NetworkDraft[];
  /** Group-level values for the API to read back by name: plain objects, arrays and typed arrays. */
  artifacts: Record<string, unknown>;
}

export interface Analysis<Schema extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  /**
   * Drives validation, `--set`, `--help` and the dashboard's form. Keep it flat, with a description on every
   * field: strings, numbers, booleans, enums and arrays of those, which `--set` splits at commas.
   */
  parameters: Schema;
  /** Set where a whole study should come without the usual limits on motion and scan length. */
  seesEveryVisit?: boolean;
  tasks: Task[];
  run(context: AnalysisContext, parameters: z.output<Schema>): Promise<AnalysisResult>;
}
