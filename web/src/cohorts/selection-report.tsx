import { Button, Group, Select, Stack, Title } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "../design/data-table.tsx";
import { counted } from "../design/format.ts";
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
        {counted(visitCount, "visit")} of {counted(participantCount, "person", "people")}, out of{" "}
        {counted(candidates.visitCount, "visit")}.
      </p>
      {notes.length > 0 && <Caution>{notes.join("\n")}</Caution>}
      <DistributionsFigure selection={selection} />
      <FlowFigure selection={selection} />
      {lost.length > 0 && <Profiles title="Who is left out" heading="Criterion" profiles={lost} />}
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
          leftSection="By"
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
      "Motion (mm)": describeSpread(profile.motion),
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
          cell: (row: (typeof rows)[number]) => row[name],
        }))}
      />
    </Stack>
  );
}
