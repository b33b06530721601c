import { Button, Group, Select, Stack, Text, Title } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { Fragment, type ReactNode } from "react";
import { DataTable } from "../design/data-table.tsx";
import { counted, formatNumber } from "../design/format.ts";
import { Caution } from "../design/states.tsx";
import { download, fileStem } from "../figure/download.ts";
import { rowsToTsv } from "../figure/exports.ts";
import { DistributionsFigure } from "./distributions-figure.tsx";
import { FlowFigure } from "./flow-figure.tsx";
import {
  describeLevels,
  describeSpread,
  type Profile,
  type Selection,
  useSelectionView,
} from "./selection.ts";

export function SelectionReport({ selection }: { selection: Selection }): ReactNode {
  const [{ groupBy }, setView] = useSelectionView();
  const { visitCount, participantCount, candidates, notes, flow, demographics } = selection;
  const lost = flow.map((step) => step.lost).filter((profile) => profile.visitCount > 0);
  return (
    <Stack gap="md">
      <p className="headline" role="status">
        Keeps {formatNumber(visitCount)} of {counted(candidates.visitCount, "visit")}, from{" "}
        {counted(participantCount, "person", "people")}.
      </p>
      {notes.length > 0 && <Caution>{notes.join("\n")}</Caution>}
      <DistributionsFigure selection={selection} />
      <FlowFigure selection={selection} />
      {lost.length > 0 && <Profiles title="Who is left out" heading="Fails the criterion" profiles={lost} />}
      <Profiles
        title="Demographics"
        heading="Group"
        profiles={demographics.length === 2 ? demographics.slice(0, 1) : demographics}
      >
        <Select
          aria-label="Group by"
          size="xs"
          w={200}
          searchable
          leftSection={
            <Text size="xs" c="dimmed">
              By
            </Text>
          }
          data={selection.columns}
          value={groupBy}
          onChange={(column) => setView({ groupBy: column })}
        />
      </Profiles>
    </Stack>
  );
}

function Profiles(props: {
  title: string;
  heading: string;
  profiles: Profile[];
  children?: ReactNode;
}): ReactNode {
  const { title, heading, profiles, children } = props;
  const rows = profiles.map(
    (profile): Record<string, string | number> => ({
      [heading]: profile.name,
      Visits: profile.visitCount,
      People: profile.participantCount,
      "Age: mean ± SD (range)": describeSpread(profile.age),
      "Motion (mm)": describeSpread(profile.motion, 2),
      Sex: describeLevels(profile.sexes),
      Site: describeLevels(profile.sites),
    }),
  );
  return (
    <Stack className="card" gap={4}>
      <Group justify="space-between">
        <Title order={3}>{title}</Title>
        <Group gap="xs">
          {children}
          <Button
            variant="subtle"
            size="compact-xs"
            aria-label={`${title} as TSV`}
            leftSection={<IconDownload size={14} />}
            onClick={() => download(`${fileStem(title)}.tsv`, rowsToTsv(rows))}
          >
            TSV
          </Button>
        </Group>
      </Group>
      <DataTable
        label={title}
        rows={rows}
        columns={Object.keys(rows[0]).map((name) => ({
          title: name,
          cell: (row: (typeof rows)[number]) =>
            typeof row[name] === "string" ? <Phrases text={row[name]} /> : row[name],
        }))}
      />
    </Stack>
  );
}

/** Lines break between the items of a list and before a range, and not within them. */
function Phrases({ text }: { text: string }): ReactNode {
  return text.split(/(?<=,) | (?=\()/).map((phrase, at) => (
    <Fragment key={at}>
      <span style={{ display: "inline-block" }}>{phrase}</span>{" "}
    </Fragment>
  ));
}
