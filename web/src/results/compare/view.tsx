import { Badge } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { DataTable } from "../../design/data-table.tsx";
import { sentenceCase } from "../../design/format.ts";
import { Section } from "../../design/layout.tsx";
import { ATLAS_REGIONS } from "../../network/fragments.ts";
import type { Run } from "../../runs/run.ts";
import { EdgeEffects } from "../edge-model/edge-effects.tsx";
import { EDGE_EFFECT } from "../edge-model/effect.ts";
import { Replicate } from "../shared/follow-up.tsx";
import { Instead } from "./instead.tsx";
import { RawDifferences } from "./raw-differences.tsx";

const COMPARISON = graphql(
  `
  query Comparison($id: ID!) {
    run(id: $id) {
      comparison {
        comparable
        checks { check status detail }
        atlas { ...AtlasRegions }
        effects { ...EdgeEffectFields }
      }
    }
  }
`,
  [ATLAS_REGIONS, EDGE_EFFECT],
);

type Comparison = NonNullable<ResultOf<typeof COMPARISON>["run"]["comparison"]>;

const STATUSES = {
  FAIL: { name: "Rules it out", color: "red" },
  WARNING: { name: "Uncertain", color: "orange" },
  ADJUSTED: { name: "Adjusted for", color: "blue" },
  PASS: { name: "Alike", color: "teal" },
};

export function View({ run }: { run: Run }): ReactNode {
  return (
    <Loaded query={COMPARISON} variables={{ id: run.id }} height={720}>
      {({ run: { comparison } }) => comparison && <Sections run={run} comparison={comparison} />}
    </Loaded>
  );
}

function Sections({ run, comparison }: { run: Run; comparison: Comparison }): ReactNode {
  const { comparable, checks, atlas, effects } = comparison;
  const order = Object.keys(STATUSES);
  return (
    <>
      <Section title={comparable ? "These cohorts can be compared" : "These cohorts cannot be compared"}>
        <div className="card">
          <DataTable
            label="Comparability"
            rows={checks.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status))}
            columns={[
              { title: "Check", cell: ({ check }) => sentenceCase(check) },
              {
                title: "Outcome",
                cell: ({ status }) => (
                  <Badge variant="dot" color={STATUSES[status].color}>
                    {STATUSES[status].name}
                  </Badge>
                ),
              },
              { title: "What was seen", cell: ({ detail }) => detail },
            ]}
          />
        </div>
        {!comparable && effects.length > 0 && <RawDifferences effects={effects} />}
      </Section>
      {comparable ? (
        <>
          <EdgeEffects run={run} noun="Difference" regions={atlas.regions} effects={effects} />
          <Replicate
            run={run}
            advice={`Choose the counterparts of ${run.cohorts.map(({ name }) => name).join(" and ")}, in that order.`}
          />
        </>
      ) : (
        effects.length > 0 && <Instead run={run} />
      )}
    </>
  );
}
