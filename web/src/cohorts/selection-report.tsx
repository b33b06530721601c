import { Select, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { counted, formatNumber } from "../design/format.ts";
import { Caution } from "../design/states.tsx";
import { DistributionsFigure } from "./distributions-figure.tsx";
import { FlowFigure } from "./flow-figure.tsx";
import { ProfileTable } from "./profile-table.tsx";
import { type Selection, useSelectionView } from "./selection.ts";

export function SelectionReport({ selection }: { selection: Selection }): ReactNode {
  const [{ groupBy }, setView] = useSelectionView();
  const { visitCount, participantCount, candidates, notes, flow, demographics } = selection;
  const lost = flow.flatMap(({ label, lost }) =>
    lost.visitCount > 0 ? { ...lost, name: `Fail “${label}”` } : [],
  );
  return (
    <Stack gap="md">
      <p className="headline" role="status">
        Keeps {formatNumber(visitCount)} of {counted(candidates.visitCount, "visit")}, from{" "}
        {counted(participantCount, "person", "people")}.
      </p>
      {notes.length > 0 && <Caution>{notes.join("\n")}</Caution>}
      <DistributionsFigure selection={selection} />
      <FlowFigure selection={selection} />
      {lost.length > 0 && <ProfileTable title="Who is left out" profiles={lost} />}
      <ProfileTable
        title="Demographics"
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
      </ProfileTable>
    </Stack>
  );
}
