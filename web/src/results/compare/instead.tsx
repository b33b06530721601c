import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Section } from "../../design/layout.tsx";
import { LinkButton } from "../../design/links.tsx";
import type { Run } from "../../runs/run.ts";
import { addressOf } from "../../shell/addresses.ts";
import { May } from "../../shell/may.tsx";

export function Instead({ run }: { run: Run }): ReactNode {
  return (
    <May as="ANALYST">
      <Section
        title="Replicate instead"
        lead="An effect within a study is not confounded by the difference between studies. Test it in one, then choose Replicate on its page: that gives a forest plot over all sites, and a scatter of one study's effects against the other's."
      >
        <Group gap="xs">
          {run.cohorts.map(({ id, name, saved, studies }) => (
            <LinkButton
              key={id}
              variant="default"
              href={addressOf.newRun({
                analysis: "edge-model",
                data: saved ? `cohort:${id}` : `study:${studies[0].id}`,
              })}
            >
              Test an effect in {name}
            </LinkButton>
          ))}
        </Group>
      </Section>
    </May>
  );
}
