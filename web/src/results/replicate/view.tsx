import { Box } from "@mantine/core";
import type { ReactNode } from "react";
import { Loaded } from "../../api/loaded.tsx";
import { DataTable } from "../../design/data-table.tsx";
import { Section } from "../../design/layout.tsx";
import { LinkButton } from "../../design/links.tsx";
import type { Run } from "../../runs/run.ts";
import { addressOf } from "../../shell/addresses.ts";
import { ReplicatedEffects } from "./effects.tsx";
import { CouplingAgreement, Overlaps } from "./networks.tsx";
import { REPLICATION } from "./result.ts";

export function View({ run }: { run: Run }): ReactNode {
  return (
    <Loaded query={REPLICATION} variables={{ id: run.id }} height={720}>
      {({ run: { replication } }) =>
        replication && (
          <>
            <Section
              title="In each new study"
              actions={
                <LinkButton variant="default" size="xs" href={addressOf.run(replication.runId)}>
                  The original run
                </LinkButton>
              }
            >
              <div className="card">
                <DataTable
                  label="What each new study found"
                  rows={replication.headlines}
                  columns={[
                    { title: "Study", cell: ({ study }) => <Box miw={140}>{study}</Box> },
                    { title: "Taken alone", cell: ({ headline }) => headline },
                  ]}
                />
              </div>
              {replication.overlaps.length > 0 && <Overlaps overlaps={replication.overlaps} />}
              {replication.couplings.length > 0 && <CouplingAgreement replication={replication} />}
            </Section>
            {replication.effects.length > 0 && <ReplicatedEffects run={run} replication={replication} />}
          </>
        )
      }
    </Loaded>
  );
}
