import { tsvText } from "@commissure/formats/writers/tsv";
import { Button, Group, Stack, Text, Title } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "../design/data-table.tsx";
import { download, fileStem } from "../figure/download.ts";
import { describeMean, describeRange, type Profile } from "./selection.ts";

type Row = (string | number)[];

/** A paper's first table: a row for each characteristic, and a column for each group. */
function rowsOf(profiles: Profile[]): Row[] {
  const levelRows = (title: string, key: "sexes" | "sites"): Row[] => {
    const levels = new Set(profiles.flatMap((profile) => profile[key].map(({ value }) => value)));
    if (levels.size === 1 && levels.has(null)) return [];
    return [...levels]
      .toSorted()
      .map((level) => [
        `${title}: ${level ?? "unknown"}`,
        ...profiles.map((profile) => profile[key].find(({ value }) => value === level)?.count ?? 0),
      ]);
  };
  return [
    ["Visits", ...profiles.map(({ visitCount }) => visitCount)],
    ["People", ...profiles.map(({ participantCount }) => participantCount)],
    ["Age (years), mean ± SD", ...profiles.map(({ age }) => describeMean(age))],
    ["Age (years), range", ...profiles.map(({ age }) => describeRange(age))],
    ["Motion (mm), mean ± SD", ...profiles.map(({ motion }) => describeMean(motion, 2))],
    ["Motion (mm), range", ...profiles.map(({ motion }) => describeRange(motion, 2))],
    ...levelRows("Sex", "sexes"),
    ...levelRows("Site", "sites"),
  ];
}

export function ProfileTable(props: { title: string; profiles: Profile[]; children?: ReactNode }): ReactNode {
  const { title, profiles, children } = props;
  const header = ["Characteristic", ...profiles.map(({ name }) => name)];
  const rows = rowsOf(profiles);
  return (
    <Stack className="card profiles" gap={4}>
      <Group justify="space-between">
        <Title order={3}>{title}</Title>
        <Group gap="xs">
          {children}
          <Button
            variant="subtle"
            size="compact-xs"
            aria-label={`${title} as TSV`}
            leftSection={<IconDownload size={14} />}
            onClick={() => download(`${fileStem(title)}.tsv`, tsvText(header, rows))}
          >
            TSV
          </Button>
        </Group>
      </Group>
      <DataTable
        label={title}
        rows={rows}
        columns={header.map((name, c) => ({ title: name, cell: (row: Row) => row[c] }))}
      />
      <Text size="xs" c="dimmed">
        Age and motion describe visits. Sex and site count people.
      </Text>
    </Stack>
  );
}
