import { Stack } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { type ReactNode, useMemo } from "react";
import { Loaded } from "../../api/loaded.tsx";
import { Columns, Section, Toolbar } from "../../design/layout.tsx";
import { LinkButton } from "../../design/links.tsx";
import { RegionSearch } from "../../network/controls.tsx";
import type { Run } from "../../runs/run.ts";
import { addressOf } from "../../shell/addresses.ts";
import { Replicate } from "../shared/follow-up.tsx";
import { BinsFigure } from "./bins-figure.tsx";
import { CommonNetwork, Retention } from "./common-network.tsx";
import { EdgeCourse } from "./edge-course.tsx";
import { GroupNetworks } from "./group-networks.tsx";
import { GlobalMeasures, NetworkDegrees } from "./measures.tsx";
import { Patterns } from "./patterns.tsx";
import { DEVELOPMENT, type Development } from "./result.ts";

export function View({ run }: { run: Run }): ReactNode {
  return (
    <>
      <Loaded query={DEVELOPMENT} variables={{ id: run.id }} height={720} keepPrevious>
        {(data) => <Sections run={run} answer={data.run} />}
      </Loaded>
      <Replicate run={run} />
    </>
  );
}

function Sections({ run, answer }: { run: Run; answer: ResultOf<typeof DEVELOPMENT>["run"] }): ReactNode {
  const result = useMemo(() => ({ ...answer.jointGgm, runId: answer.id }) as Development, [answer]);
  const hasChanges = result.groups.length > 1;
  return (
    <Stack gap="lg">
      {result.groups[0].lower !== null && <BinsFigure run={run} result={result} />}
      <Toolbar>
        <RegionSearch regions={result.atlas.regions} />
        <LinkButton variant="default" size="xs" href={addressOf.explorer({ data: `run:${run.id}` })}>
          Open in the explorer
        </LinkButton>
      </Toolbar>
      <Section title="Each group's network">
        <GroupNetworks result={result} />
      </Section>
      {hasChanges && (
        <>
          <Patterns result={result} tier="ERROR_CONTROLLED" />
          <Patterns result={result} tier="EXPLORATORY" />
          <EdgeCourse result={result} />
        </>
      )}
      <Section title="Organisation">
        <GlobalMeasures result={result} />
        {hasChanges && <CommonNetwork result={result} />}
        {result.groups[0].networkDegrees.length > 1 && (
          <Columns>
            <NetworkDegrees result={result} />
            {hasChanges && <Retention result={result} />}
          </Columns>
        )}
      </Section>
    </Stack>
  );
}
