import { Button, Group, MultiSelect, Text } from "@mantine/core";
import { parseAsArrayOf, parseAsString, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { sentences } from "../../design/format.ts";
import { Section } from "../../design/layout.tsx";
import { Problem } from "../../design/states.tsx";
import { type Run, useStartRun } from "../../runs/run.ts";
import { parseSample, sampleOptions } from "../../runs/samples.ts";
import { May } from "../../shell/may.tsx";

const SAMPLES = graphql(`
  query FollowUpSamples {
    studies { id name atlas { id } }
    cohorts { id name visitCount studies { id } }
  }
`);

interface FollowUpProps {
  run: Run;
  /** One whose setting `run` names the run to start from. */
  analysis: string;
  title: string;
  lead: string;
  action: string;
}

export function Replicate({ run, advice }: { run: Run; advice?: string }): ReactNode {
  return (
    <FollowUp
      run={run}
      analysis="replicate"
      title="Does it hold elsewhere?"
      lead={sentences("Repeats this run, with its settings, on other people with the same atlas.", advice)}
      action="Replicate"
    />
  );
}

/** Starts an analysis that takes this run to other data. */
export function FollowUp({ run, analysis, title, lead, action }: FollowUpProps): ReactNode {
  const [chosen, choose] = useQueryState(analysis, parseAsArrayOf(parseAsString).withDefault([]));
  const start = useStartRun();
  const own = run.cohorts.map(({ saved, id, studies }) => (saved ? id : studies[0].id));
  return (
    <May as="ANALYST">
      <Section title={title} lead={lead}>
        <Loaded query={SAMPLES} height={36}>
          {(all) => {
            const atlasOf = (id: string): string | undefined =>
              all.studies.find((study) => study.id === id)?.atlas.id;
            const fits = ({ id }: { id: string }): boolean =>
              atlasOf(id) === atlasOf(run.cohorts[0].studies[0].id);
            const studies = all.studies.filter((study) => fits(study) && !own.includes(study.id));
            const cohorts = all.cohorts.filter(
              (cohort) => cohort.studies.every(fits) && !own.includes(cohort.id),
            );
            if (studies.length + cohorts.length === 0)
              return <Text size="sm">No other study or cohort has this atlas.</Text>;
            return (
              <Group align="flex-start" gap="xs">
                <MultiSelect
                  aria-label={`${action} in`}
                  placeholder="Add a study or cohort"
                  flex={1}
                  maw={480}
                  searchable
                  hidePickedOptions
                  data={sampleOptions(studies, cohorts)}
                  value={chosen}
                  onChange={choose}
                />
                <Button
                  variant="default"
                  disabled={chosen.length === 0}
                  loading={start.busy}
                  onClick={() => start.start(analysis, chosen.map(parseSample), { run: run.id })}
                >
                  {action}
                </Button>
              </Group>
            );
          }}
        </Loaded>
        <Problem>{start.error}</Problem>
      </Section>
    </May>
  );
}
