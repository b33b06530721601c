import { Badge, Group, Stack, Text } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { counted, formatDate } from "../design/format.ts";
import { TextLink } from "../design/links.tsx";
import { FollowedJob, isUnderWay, StateBadge } from "../jobs/job.tsx";
import { addressOf } from "../shell/addresses.ts";
import { isSimulated } from "./run.ts";
import { inSeries, ownSettings } from "./series.ts";

export const LISTED_RUN = graphql(`
  fragment ListedRun on Run {
    id title state error stale createdAt parameters
    cohorts { studies { simulated } }
    report { headline }
  }
`);

type ListedRun = ResultOf<typeof LISTED_RUN>;

export function RunList({ runs }: { runs: ListedRun[] }): ReactNode {
  return (
    <ul className="card rows">
      {inSeries(runs).map((series) => {
        const [latest, ...earlier] = series;
        return (
          <li key={latest.id}>
            <Entry run={latest} settings={ownSettings(latest, series)} />
            {earlier.length > 0 && (
              <details className="earlier">
                <summary>{counted(earlier.length, "earlier run")} on the same data</summary>
                {earlier.map((run) => (
                  <Entry key={run.id} run={run} settings={ownSettings(run, series)} />
                ))}
              </details>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Entry({ run, settings }: { run: ListedRun; settings: string }): ReactNode {
  return (
    <Stack gap={4}>
      <Group justify="space-between" wrap="nowrap" align="baseline">
        <Group gap="xs">
          <TextLink href={addressOf.run(run.id)}>{run.title}</TextLink>
          {(run.state !== "SUCCEEDED" || run.stale) && <StateBadge state={run.state} stale={run.stale} />}
          {isSimulated(run) && <Badge>Simulated</Badge>}
          <Text size="sm" c="dimmed">
            {settings}
          </Text>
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
  );
}
