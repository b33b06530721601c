import { Badge, Group, Stack, Text } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { formatDate } from "../design/format.ts";
import { TextLink } from "../design/links.tsx";
import { FollowedJob, isUnderWay, StateBadge } from "../jobs/job.tsx";
import { addressOf } from "../shell/addresses.ts";
import { isSimulated } from "./run.ts";

export const LISTED_RUN = graphql(`
  fragment ListedRun on Run {
    id title state error stale createdAt
    cohorts { studies { simulated } }
    report { headline }
  }
`);

export function RunList({ runs }: { runs: ResultOf<typeof LISTED_RUN>[] }): ReactNode {
  return (
    <ul className="card rows">
      {runs.map((run) => (
        <Stack component="li" key={run.id} gap={4}>
          <Group justify="space-between" wrap="nowrap" align="baseline">
            <Group gap="xs">
              <TextLink href={addressOf.run(run.id)}>{run.title}</TextLink>
              {run.state !== "SUCCEEDED" && <StateBadge state={run.state} />}
              {run.stale && (
                <Badge variant="dot" color="orange">
                  Stale
                </Badge>
              )}
              {isSimulated(run) && <Badge>Simulated</Badge>}
            </Group>
            <Text size="xs" c="dimmed" flex="none">
              {formatDate(run.createdAt)}
            </Text>
          </Group>
          {isUnderWay(run.state) ? (
            <FollowedJob id={run.id} />
          ) : (
            <Text size="sm" c="dimmed" lineClamp={2} maw={1000}>
              {run.stale ?? run.report?.headline ?? run.error}
            </Text>
          )}
        </Stack>
      ))}
    </ul>
  );
}
