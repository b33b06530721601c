import type { ResultOf } from "gql.tada";
import { useRouter } from "next/navigation";
import { graphql } from "../api/graphql.ts";
import { request } from "../api/request.ts";
import { formatDate } from "../design/format.ts";
import { type Action, useAction } from "../design/use-action.ts";
import { addressOf } from "../shell/addresses.ts";

export const RUN = graphql(`
  query Run($id: ID!) {
    run(id: $id) {
      id analysis title state error stale parameters createdAt createdBy
      cohorts { id name saved visitCount studies { id name simulated } }
      report { headline notes methods citations visitsUsed participantsUsed visitsExcluded computeSeconds version }
      networks { id name rule edgeCount }
      tables { name description rowCount individual downloadPath }
    }
  }
`);

export type Run = ResultOf<typeof RUN>["run"];

export function isSimulated(run: { cohorts: { studies: { simulated: boolean }[] }[] }): boolean {
  return run.cohorts.some((cohort) => cohort.studies.some((study) => study.simulated));
}

/** Tells runs of the same title apart in a list. */
export function runLabel({ title, createdAt }: { title: string; createdAt: string }): string {
  return `${title} · ${formatDate(createdAt)}`;
}

export const START_RUN = graphql(`
  mutation StartRun($analysis: String!, $samples: [SampleInput!]!, $parameters: JSON) {
    startRun(analysis: $analysis, samples: $samples, parameters: $parameters) { id }
  }
`);

export const DELETE_RUN = graphql(`mutation DeleteRun($id: ID!) { deleteRun(id: $id) }`);

export type Sample = { study: string } | { cohort: string };

/** Starts a run and opens its page. */
export function useStartRun(): Action<
  [analysis: string, samples: Sample[], parameters: Record<string, unknown>]
> {
  const router = useRouter();
  return useAction(async (analysis, samples, parameters) => {
    const { startRun } = await request(START_RUN, { analysis, samples, parameters });
    router.push(addressOf.run(startRun.id));
  });
}
