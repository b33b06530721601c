import { Badge, Group, Progress, Stack, Text, Title } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { useRouter } from "next/navigation";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { Confirm } from "../design/confirm.tsx";
import { formatNumber, sentenceCase } from "../design/format.ts";
import { Columns, Facts, Page, Section } from "../design/layout.tsx";
import { LinkButton } from "../design/links.tsx";
import { Missing } from "../design/missing.tsx";
import { SimulatedContext } from "../figure/figure.tsx";
import { LISTED_RUN, RunList } from "../runs/run-list.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";
import { AgesFigure } from "./ages-figure.tsx";
import { DataDownloads, DOWNLOADS } from "./data-downloads.tsx";
import { KIND_NAMES } from "./kinds.ts";
import { Participants } from "./participants.tsx";
import { QualitySection } from "./quality-section.tsx";
import { describeStudy, STUDY_SUMMARY } from "./summary.ts";

const STUDY = graphql(
  `
  query Study($id: String!) {
    study(name: $id) {
      ...StudySummary
      preprocessing
      atlas { description }
      agesBySite { site ages }
      downloads { ...Downloads }
      qualityRun { id state report { headline } }
    }
    runs(study: $id, first: 5) { nodes { ...ListedRun } }
  }
`,
  [STUDY_SUMMARY, DOWNLOADS, LISTED_RUN],
);

const DELETE = graphql(`mutation DeleteStudy($id: String!) { deleteStudy(study: $id) }`);

type Study = ResultOf<typeof STUDY>["study"];

export function StudyPage(): ReactNode {
  const [id] = useQueryState("id");
  if (!id) return <Missing what="study" />;
  return (
    <Loaded query={STUDY} variables={{ id }} height={520}>
      {({ study, runs }) => (
        <Page
          title={study.name}
          parent={{ label: "Studies", href: "/" }}
          badges={study.simulated && <Badge>Simulated</Badge>}
          lead={describeStudy(study)}
          actions={<Actions study={study} />}
        >
          <SimulatedContext value={study.simulated}>
            <Columns>
              <AgesFigure agesBySite={study.agesBySite} />
              <Contents study={study} />
            </Columns>
            <QualitySection study={study.id} run={study.qualityRun} />
          </SimulatedContext>
          <Participants study={study.id} />
          {runs.nodes.length > 0 && (
            <Section title="Latest runs">
              <RunList runs={runs.nodes} />
            </Section>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ study: { id } }: { study: Study }): ReactNode {
  return (
    <>
      <LinkButton variant="default" href={addressOf.explorer({ data: `study:${id}` })}>
        Explore
      </LinkButton>
      <May as="ANALYST">
        <LinkButton variant="default" href={addressOf.newCohort({ studies: [id] })}>
          Make a cohort
        </LinkButton>
        <LinkButton href={addressOf.newRun({ data: `study:${id}` })}>Analyse</LinkButton>
      </May>
    </>
  );
}

function Contents({ study }: { study: Study }): ReactNode {
  const router = useRouter();
  const { id, name, counts, atlas } = study;
  const held = { SC: counts.sc, FC: counts.fc, TIMESERIES: counts.timeseries, REGIONAL: counts.regional };
  const preprocessing = Object.entries(study.preprocessing as Record<string, string>);
  return (
    <Stack className="card" gap="sm">
      <Title order={3}>What the visits have</Title>
      <Stack gap={6}>
        {Object.entries(held).map(([kind, count]) => (
          <Group key={kind} wrap="nowrap">
            <Text size="sm" w={110}>
              {KIND_NAMES[kind as keyof typeof held]}
            </Text>
            <Progress aria-hidden flex={1} value={(100 * count) / Math.max(1, counts.visits)} />
            <Text size="sm" w={120} ta="right" className="numeric">
              {formatNumber(count)} of {formatNumber(counts.visits)}
            </Text>
          </Group>
        ))}
      </Stack>
      <Facts
        facts={[
          ["Atlas", atlas.name],
          ...preprocessing.map(([step, value]): [string, string] => [sentenceCase(step), value]),
        ]}
      />
      <Text size="xs" c="dimmed">
        {atlas.description} {preprocessing.length === 0 && "No preprocessing was declared at import."}
      </Text>
      <Group gap="xs" mt="auto">
        <May as="ANALYST">
          <LinkButton variant="default" href={addressOf.import(name)}>
            Add scans
          </LinkButton>
          <DataDownloads {...study.downloads} />
        </May>
        <May as="ADMIN">
          <Confirm
            label="Delete study"
            question={`Delete “${name}”?`}
            onConfirm={() => request(DELETE, { id }, { reload: false }).then(() => router.push("/"))}
          >
            Its scans go, with every cohort and run that drew on it. Your own files are not touched.
          </Confirm>
        </May>
      </Group>
    </Stack>
  );
}
