import type { Cohort, Study } from "@commissure/graph-db/model";
import { requireCohort, requireStudy } from "../access/lookups.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import type { SampleInput } from "./run.types.ts";

export function requireSample(context: Context, { study, cohort }: SampleInput): Promise<Study | Cohort> {
  if (study != null && cohort == null) return requireStudy(context, study);
  if (cohort != null && study == null) return requireCohort(context, cohort);
  throw new ApiError("BAD_USER_INPUT", "Each sample names either one study or one cohort.");
}
