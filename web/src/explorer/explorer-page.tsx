import { Badge, Select } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";

import { Page } from "../design/layout.tsx";
import { SimulatedContext } from "../figure/figure.tsx";
import { isSimulated, runLabel } from "../runs/run.ts";
import { parseSample, sampleOptions } from "../runs/samples.ts";
import { NoStudies } from "../studies/no-studies.tsx";
import { LearnedNetwork, MeanNetwork, VisitNetwork } from "./sources.tsx";
import { VisitPicker } from "./visit-picker.tsx";

const SOURCES = graphql(`
  query ExplorerSources($run: ID!, $isRun: Boolean!) {
    studies { id name simulated }
    cohorts { id name visitCount studies { simulated } }
    runs(first: 30) { nodes { id title createdAt networks { id } } }
    run(id: $run) @include(if: $isRun) {
      id title createdAt
      cohorts { id studies { simulated } }
      networks { id name edgeCount }
    }
  }
`);

const PLACE = {
  data: parseAsString,
  visit: parseAsString,
  network: parseAsString,
};

export function ExplorerPage(): ReactNode {
  const [{ data }] = useQueryStates(PLACE);
  const run = data?.match(/^run:(.*)/)?.[1];
  return (
    <Loaded query={SOURCES} variables={{ run: run ?? "", isRun: run !== undefined }} height={560}>
      {(sources) =>
        sources.studies.length > 0 ? (
          <Explorer {...sources} />
        ) : (
          <Page title="Explorer">
            <NoStudies />
          </Page>
        )
      }
    </Loaded>
  );
}

function Explorer({ studies, cohorts, runs, run }: ResultOf<typeof SOURCES>): ReactNode {
  const [place, go] = useQueryStates(PLACE, { history: "push" });
  const data = place.data ?? `study:${studies[0].id}`;
  const others = runs.nodes.filter(({ id, networks }) => networks.length > 0 && id !== run?.id);
  const runOptions = [...(run ? [run] : []), ...others].map((each) => ({
    value: `run:${each.id}`,
    label: runLabel(each),
  }));
  const network = run?.networks.find(({ id }) => id === place.network) ?? run?.networks.at(0);
  const simulated = run
    ? isSimulated(run)
    : studies.some((study) => study.simulated && data === `study:${study.id}`) ||
      isSimulated({ cohorts: cohorts.filter(({ id }) => data === `cohort:${id}`) });
  const pickers = (
    <>
      <Select
        aria-label="Study, cohort or run"
        w={330}
        searchable
        data={[...sampleOptions(studies, cohorts), { group: "Runs", items: runOptions }]}
        value={data}
        onChange={(chosen) => go({ data: chosen, visit: null, network: null })}
      />
      {run ? (
        <Select
          aria-label="Network"
          w={270}
          data={run.networks.map(({ id, name }) => ({ value: id, label: name }))}
          value={network?.id ?? null}
          onChange={(chosen) => go({ network: chosen })}
        />
      ) : (
        <VisitPicker
          key={data}
          sample={parseSample(data)}
          value={place.visit}
          onChange={(visit) => go({ data, visit })}
        />
      )}
    </>
  );
  return (
    <Page title="Explorer" badges={simulated && <Badge>Simulated</Badge>} actions={pickers}>
      <SimulatedContext value={simulated}>
        {run ? (
          <LearnedNetwork id={network?.id} cohort={run.cohorts[0].id} />
        ) : place.visit ? (
          <VisitNetwork id={place.visit} sample={parseSample(data)} />
        ) : (
          <MeanNetwork sample={parseSample(data)} />
        )}
      </SimulatedContext>
    </Page>
  );
}
