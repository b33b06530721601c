import { Group, Loader } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useMemo } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { DownloadMenu } from "../design/download-menu.tsx";
import { Empty, Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import {
  FULL_NETWORK,
  type LayeredNetwork,
  layersOfFull,
  layersOfStored,
  STORED_NETWORK,
} from "../network/layers.ts";
import type { Sample } from "../runs/run.ts";
import { LinkedViews, type Setting } from "./linked-views.tsx";

const HEIGHT = 560;

const MEANS = graphql(`
  query MeanNetworks($id: String!, $isStudy: Boolean!) {
    study(name: $id) @include(if: $isStudy) { networks { id } }
    cohort(name: $id) @skip(if: $isStudy) { networks { id } }
  }
`);
const AVERAGE = graphql(
  `mutation Average($sample: SampleInput!) { materialiseNetwork(meanOf: $sample) { id } }`,
);
const VISIT = graphql(`query VisitNetworks($id: ID!) { visit(id: $id) { networks { id } } }`);

function Views<Network>(
  props: Setting & { network: Network; unpack: (network: Network) => LayeredNetwork },
): ReactNode {
  const { network, unpack, ...setting } = props;
  const layered = useMemo(() => unpack(network), [network, unpack]);
  return <LinkedViews network={layered} {...setting} />;
}

function FullNetwork({ id, ...setting }: Setting & { id: string }): ReactNode {
  return (
    <Loaded query={FULL_NETWORK} variables={{ id }} height={HEIGHT}>
      {({ network }) => <Views network={network} unpack={layersOfFull} {...setting} />}
    </Loaded>
  );
}

export function LearnedNetwork({ id, cohort }: { id: string | undefined; cohort: string }): ReactNode {
  if (!id) return <Empty title="This run has no networks">Its results are on its own page.</Empty>;
  return (
    <Loaded query={STORED_NETWORK} variables={{ id }} height={HEIGHT}>
      {({ network }) => (
        <>
          <Views network={network} unpack={layersOfStored} sample={{ cohort }} />
          <Group>
            <DownloadMenu
              label="Download this network"
              paths={{ GraphML: network.graphmlPath, "BrainNet Viewer files": network.brainNetPath }}
            />
          </Group>
        </>
      )}
    </Loaded>
  );
}

export function VisitNetwork({ id, sample }: { id: string; sample: Sample }): ReactNode {
  return (
    <Loaded query={VISIT} variables={{ id }} height={HEIGHT}>
      {({ visit }) =>
        visit.networks.length > 0 ? (
          <FullNetwork id={visit.networks[0].id} sample={sample} individual />
        ) : (
          <Empty title="This visit has no network">It has neither an SC nor an FC matrix.</Empty>
        )
      }
    </Loaded>
  );
}

export function MeanNetwork({ sample }: { sample: Sample }): ReactNode {
  const isStudy = "study" in sample;
  return (
    <Loaded query={MEANS} variables={{ id: isStudy ? sample.study : sample.cohort, isStudy }} height={HEIGHT}>
      {({ study, cohort }) => {
        const mean = (study ?? cohort)?.networks.at(0);
        return mean ? <FullNetwork id={mean.id} sample={sample} /> : <Averaging sample={sample} />;
      }}
    </Loaded>
  );
}

function Averaging({ sample }: { sample: Sample }): ReactNode {
  const average = useAction(() => request(AVERAGE, { sample }));
  const start = useEffectEvent(average.start);
  useEffect(() => void start(), []);
  if (average.error) return <Problem title="The mean could not be made">{average.error}</Problem>;
  return (
    <div aria-busy>
      <Empty title="Averaging the visits" actions={<Loader size="sm" />}>
        This happens once. The mean is kept for next time.
      </Empty>
    </div>
  );
}
