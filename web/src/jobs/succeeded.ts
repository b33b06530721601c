import { client, explain } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";

const STATE = graphql(`subscription JobState($id: ID!) { jobProgress(id: $id) { state error } }`);

/** Resolves when the job has succeeded, and otherwise throws an error fit to show. */
export function succeeded(id: string): Promise<void> {
  return new Promise((resolve, reject) => {
    client.subscription(STATE, { id }).subscribe(({ data, error }) => {
      const job = data?.jobProgress;
      if (error) reject(new Error(explain(error)));
      else if (job?.state === "SUCCEEDED") resolve();
      else if (job?.state === "FAILED") reject(new Error(job.error ?? "It failed."));
      else if (job?.state === "CANCELLED") reject(new Error("It was cancelled."));
    });
  });
}
