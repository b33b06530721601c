import { Badge, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { formatNumber } from "../design/format.ts";
import { Facts, Page, Section } from "../design/layout.tsx";
import { LinkButton, TextLink } from "../design/links.tsx";
import { FailedImports, IMPORT_JOB } from "../import/failed-imports.tsx";
import { FollowedJob } from "../jobs/job.tsx";
import { LISTED_RUN, RunList } from "../runs/run-list.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";
import { DemoNotice } from "./demo.tsx";
import { KIND_NAMES } from "./kinds.ts";
import { NoStudies } from "./no-studies.tsx";
import { describeAges, STUDY_SUMMARY, type StudySummary } from "./summary.ts";

const STUDIES = graphql(
  `
  query Studies {
    studies { ...StudySummary }
    demoStudies { id }
    jobs(states: [QUEUED, RUNNING], first: 20) { nodes { id kind title } }
    imports: jobs(kind: "import", first: 20) { nodes { ...ImportJob } }
    runs(first: 5) { nodes { ...ListedRun } }
  }
`,
  [STUDY_SUMMARY, IMPORT_JOB, LISTED_RUN],
);

export function StudiesPage(): ReactNode {
  return (
    <Page
      title="Studies"
      lead="Connectomes, time series and the people they came from."
      actions={
        <May as="ANALYST">
          <LinkButton href={addressOf.import()}>Import a study</LinkButton>
        </May>
      }
    >
      <Loaded query={STUDIES}>
        {({ studies, demoStudies, jobs, imports, runs }) => {
          const working = jobs.nodes.filter(({ kind }) => kind !== "run");
          return (
            <>
              <FailedImports newestFirst={imports.nodes} />
              {working.map(({ id, title }) => (
                <Stack key={id} className="card" gap={4}>
                  <Text fw={500}>{title}</Text>
                  <FollowedJob id={id} />
                </Stack>
              ))}
              {studies.length + working.length === 0 && <NoStudies />}
              <div className="studies">
                {studies.map((study) => (
                  <StudyCard key={study.id} study={study} />
                ))}
              </div>
              <DemoNotice exists={demoStudies.length > 0} />
              {runs.nodes.length > 0 && (
                <Section title="Latest runs">
                  <RunList runs={runs.nodes} />
                </Section>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function StudyCard({ study }: { study: StudySummary }): ReactNode {
  const { id, name, simulated, counts, atlas } = study;
  const kinds = Object.entries(KIND_NAMES).filter(
    ([kind]) => counts[kind.toLowerCase() as Lowercase<keyof typeof KIND_NAMES>] > 0,
  );
  return (
    <Stack component="article" className="card" gap="xs">
      <Group justify="space-between" wrap="nowrap" align="baseline">
        <Title order={2}>
          <TextLink href={addressOf.study(id)}>{name}</TextLink>
        </Title>
        {simulated && <Badge>Simulated</Badge>}
      </Group>
      <Facts
        facts={[
          ["People", formatNumber(counts.participants)],
          ["Visits", formatNumber(counts.visits)],
          ["Ages", describeAges(study) ?? "–"],
          ["Sites", counts.sites.length || "–"],
        ]}
      />
      <Text size="sm" c="dimmed">
        {kinds.map(([, label]) => label).join(", ")} on {atlas.name}
      </Text>
    </Stack>
  );
}
