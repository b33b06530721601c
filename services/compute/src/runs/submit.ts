import { randomUUID } from "node:crypto";
import { saveWholeStudyCohort } from "@commissure/graph-db/cohorts";
import type { Cohort, Job, Study } from "@commissure/graph-db/model";
import { markAsRun } from "@commissure/graph-db/runs";
import { findAnalysis } from "../analyses/registry.ts";
import { RequestError } from "../errors.ts";
import type { ComputeService } from "../service.ts";
import { parseParameters } from "./parameters.ts";
import type { Run, RunInput } from "./run.ts";

export interface RunRequest {
  analysis: string;
  samples: (Study | Cohort)[];
  parameters: Record<string, unknown>;
  createdBy: string;
  /** Finds the earlier run that a parameter called `run` names, if the requester may see it. */
  findRun(id: string): Promise<Job>;
}

function wholeStudy({ id, name }: Study): Cohort {
  return {
    id: randomUUID(),
    name,
    saved: false,
    studyIds: [id],
    selection: null,
    createdAt: new Date().toISOString(),
  };
}

export function runTitle(analysis: string, samples: string[]): string {
  return `${findAnalysis(analysis).title} on ${samples.join(", ")}`;
}

/** Checks the request, freezes the visits that it names and queues the run. */
export async function submitRun(compute: ComputeService, request: RunRequest): Promise<Run> {
  const analysis = findAnalysis(request.analysis);
  const parameters = parseParameters(analysis.parameters, request.parameters);
  if (request.samples.length === 0) throw new RequestError("Name at least one study or cohort to analyse.");
  const repeated = request.samples.find(
    ({ id }, position) => request.samples.findIndex((other) => other.id === id) < position,
  );
  if (repeated) throw new RequestError(`"${repeated.name}" is named twice. Name each study or cohort once.`);

  const cohorts = request.samples.map((sample) => ("studyIds" in sample ? sample : wholeStudy(sample)));
  const sources = typeof parameters.run === "string" ? [await request.findRun(parameters.run)] : [];
  const input: RunInput = {
    analysis: analysis.name,
    parameters,
    cohortIds: cohorts.map((cohort) => cohort.id),
  };
  const draft = {
    kind: "run",
    title: runTitle(
      analysis.name,
      cohorts.map((cohort) => cohort.name),
    ),
    studyIds: [...new Set([...cohorts, ...sources].flatMap((part) => part.studyIds))],
    input,
    createdBy: request.createdBy,
  };
  const job = await compute.submit(draft, async (transaction, id) => {
    for (const cohort of cohorts) if (!cohort.saved) await saveWholeStudyCohort(transaction, cohort);
    await markAsRun(transaction, id, analysis.name, input.cohortIds);
  });
  return job as Run;
}
