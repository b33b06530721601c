import { isRun, type Run } from "@commissure/compute/runs/run";
import { findCohortByName, findCohorts } from "@commissure/graph-db/cohorts";
import { findJobs } from "@commissure/graph-db/jobs";
import type { Cohort, Job, Network, Study, Visit } from "@commissure/graph-db/model";
import { findNetworks } from "@commissure/graph-db/networks/find";
import { findStudies, findStudyByName } from "@commissure/graph-db/studies";
import { findVisits } from "@commissure/graph-db/visits";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { maySee } from "./principal.ts";

/**
 * The only way from a name or id that a client sent to the thing itself. All that can be reached from a thing
 * belongs to the same studies, so nested fields need no further check.
 */

function visible<Thing>(
  context: Context,
  thing: Thing | undefined,
  studyIds: string[] | undefined,
  what: string,
): Thing {
  if (thing && maySee(context.principal, studyIds ?? [])) return thing;
  throw new ApiError("NOT_FOUND", `There is no ${what}, or your token may not see it.`);
}

export async function requireStudy(context: Context, nameOrId: string): Promise<Study> {
  const study =
    (await context.loadById(findStudies, nameOrId)) ?? (await findStudyByName(context.db, nameOrId));
  return visible(context, study, study && [study.id], `study "${nameOrId}"`);
}

export async function requireCohort(context: Context, nameOrId: string): Promise<Cohort> {
  const cohort =
    (await context.loadById(findCohorts, nameOrId)) ?? (await findCohortByName(context.db, nameOrId));
  return visible(context, cohort, cohort?.studyIds, `cohort "${nameOrId}"`);
}

export async function requireVisit(context: Context, id: string): Promise<Visit> {
  const visit = await context.loadById(findVisits, id);
  return visible(context, visit, visit && [visit.studyId], "such visit");
}

export async function requireNetwork(context: Context, id: string): Promise<Network> {
  const network = await context.loadById(findNetworks, id);
  return visible(context, network, network?.studyIds, "such network");
}

export async function requireJob(context: Context, id: string): Promise<Job> {
  const job = await context.loadById(findJobs, id);
  return visible(context, job, job?.studyIds, "such job");
}

export async function requireRun(context: Context, id: string): Promise<Run> {
  const job = await context.loadById(findJobs, id);
  return visible(context, job && isRun(job) ? job : undefined, job?.studyIds, "such run");
}
