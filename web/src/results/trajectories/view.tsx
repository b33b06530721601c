import { Select, Stack } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { type ReactNode, useMemo } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { Section } from "../../design/layout.tsx";
import { ATLAS_REGIONS } from "../../network/fragments.ts";
import type { Run } from "../../runs/run.ts";
import { EffectFigures } from "../shared/effect-figures.tsx";
import { EFFECT_MAP } from "../shared/effect-map.ts";
import { Replicate } from "../shared/follow-up.tsx";
import { useOutcome } from "../shared/use-outcome.ts";
import { formatPercent } from "../shared/words.ts";
import { Curves } from "./curves.tsx";
import { OUTCOME, quantityOf } from "./outcome.ts";
import { People } from "./people.tsx";

const TRAJECTORIES = graphql(
  `
  query Trajectories($id: ID!) {
    run(id: $id) { trajectories { title unit outcomeNames atlas { ...AtlasRegions } map { ...EffectColumns } } }
  }
`,
  [ATLAS_REGIONS, EFFECT_MAP],
);

type Trajectories = NonNullable<ResultOf<typeof TRAJECTORIES>["run"]["trajectories"]>;

export function View({ run }: { run: Run }): ReactNode {
  return (
    <>
      <Loaded query={TRAJECTORIES} variables={{ id: run.id }} height={720}>
        {({ run: { trajectories } }) => trajectories && <Sections run={run} result={trajectories} />}
      </Loaded>
      <Replicate run={run} />
    </>
  );
}

function Sections({ run, result }: { run: Run; result: Trajectories }): ReactNode {
  const { title, outcomeNames, atlas, map } = result;
  const known = useMemo(() => new Set(outcomeNames), [outcomeNames]);
  const [name, choose] = useOutcome(known, atlas.regions);
  const { alpha } = run.parameters as { alpha: number };
  return (
    <>
      <Section
        title={`${title} over age`}
        actions={
          known.size > 1 && (
            <Select
              aria-label="Outcome"
              size="xs"
              w={320}
              searchable
              data={[...known]}
              value={name}
              onChange={(to) => to && choose(to)}
            />
          )
        }
      >
        <Loaded query={OUTCOME} variables={{ id: run.id, name }} height={860} keepPrevious>
          {({ run: { trajectories } }) =>
            trajectories && (
              <Stack gap="md">
                <Curves {...trajectories} />
                <People {...trajectories} />
              </Stack>
            )
          }
        </Loaded>
      </Section>
      {map && (
        <Section
          title="Where it changes"
          lead="Colours show the average change per year. The test is for change of any shape, so a finding that rises and falls again can be pale."
        >
          <EffectFigures
            noun="Age effect"
            regions={atlas.regions}
            map={map}
            label={quantityOf(result, "rate")}
            rule={`Change with age at a false discovery rate of ${formatPercent(alpha)}.`}
            hint={map.kind === "REGIONS" ? "Click a region for its curve." : ""}
          />
        </Section>
      )}
    </>
  );
}
