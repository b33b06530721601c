import { Badge, Button, Group, Loader, Progress, Stack, Text } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { type ReactNode, useEffect } from "react";
import { useSubscription } from "urql";
import { graphql } from "../api/graphql.ts";
import { reloadAll } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { formatDuration, sentenceCase } from "../design/format.ts";
import { Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { May } from "../shell/may.tsx";

export const PROGRESS = graphql(`
  subscription JobProgress($id: ID!, $curves: Boolean!) {
    jobProgress(id: $id) {
      id
      state
      error
      progress { fraction stage secondsLeft }
      liveCurves @include(if: $curves) { series x y }
    }
  }
`);

const CANCEL = graphql(`mutation CancelJob($id: ID!) { cancelJob(id: $id) { id } }`);

export type LiveJob = ResultOf<typeof PROGRESS>["jobProgress"];
export type JobState = LiveJob["state"];

export function isUnderWay(state: JobState): boolean {
  return state === "QUEUED" || state === "RUNNING";
}

/** Follows a job, and reloads the page's queries when it ends. */
export function useLiveJob(id: string, curves = false): LiveJob | undefined {
  const [{ data }] = useSubscription({ query: PROGRESS, variables: { id, curves } });
  const job = data?.jobProgress.id === id ? data.jobProgress : undefined;
  const hasEnded = job !== undefined && !isUnderWay(job.state);
  useEffect(() => {
    if (hasEnded) reloadAll();
  }, [hasEnded]);
  return job;
}

export function JobProgress({ id, job }: { id: string; job: LiveJob | undefined }): ReactNode {
  const cancel = useAction(() => request(CANCEL, { id }));
  const { fraction = 0, stage = "Starting", secondsLeft = null } = job?.progress ?? {};
  return (
    <Stack gap={6}>
      <Group justify="space-between" wrap="nowrap">
        <Group gap="xs" wrap="nowrap">
          <Loader size={14} />
          <Text size="sm">{job?.state === "QUEUED" ? "Waiting for its turn" : stage}</Text>
        </Group>
        <Group gap="sm" wrap="nowrap" style={{ flexShrink: 0 }}>
          <Text size="sm" c="dimmed" className="numeric">
            {Math.floor(100 * fraction)}%{secondsLeft !== null && ` · ${formatDuration(secondsLeft)} left`}
          </Text>
          <May as="ANALYST">
            <Button variant="default" size="compact-sm" loading={cancel.busy} onClick={() => cancel.start()}>
              Cancel
            </Button>
          </May>
        </Group>
      </Group>
      <Progress aria-label="Progress" value={100 * fraction} size="sm" />
      <Problem>{cancel.error}</Problem>
    </Stack>
  );
}

export function FollowedJob({ id }: { id: string }): ReactNode {
  return <JobProgress id={id} job={useLiveJob(id)} />;
}

const STATE_COLORS = { QUEUED: "gray", RUNNING: "blue", SUCCEEDED: "teal", FAILED: "red", CANCELLED: "gray" };

export function StateBadge({ state, stale }: { state: JobState; stale: string | null }): ReactNode {
  const name = state === "SUCCEEDED" ? "Finished" : sentenceCase(state);
  return (
    <Badge variant="dot" color={stale ? "orange" : STATE_COLORS[state]}>
      {stale ? "Stale" : name}
    </Badge>
  );
}
