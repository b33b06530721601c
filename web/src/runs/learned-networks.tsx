import { Select } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { useQueryState } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { Loaded } from "../api/loaded.tsx";
import { counted } from "../design/format.ts";
import { Columns, Section } from "../design/layout.tsx";
import { LinkButton } from "../design/links.tsx";
import { Empty } from "../design/states.tsx";
import { CouplingFigure } from "../network/coupling-figure.tsx";
import { layersOfStored, STORED_NETWORK } from "../network/layers.ts";
import { NetworkFigure } from "../network/network-figure.tsx";
import { addressOf } from "../shell/addresses.ts";
import type { Run } from "./run.ts";

/** Any run's networks, one at a time, as a matrix and a glass brain. */
export function LearnedNetworks({ run }: { run: Run }): ReactNode {
  const [chosen, choose] = useQueryState("network");
  const { networks } = run;
  const network =
    networks.find(({ id }) => id === chosen) ??
    networks.find(({ edgeCount }) => edgeCount > 0) ??
    networks.at(0);
  if (!network) return null;
  const options = networks.map(({ id, name, edgeCount }) => ({
    value: id,
    label: `${name} (${counted(edgeCount, "edge")})`,
  }));
  return (
    <Section
      title="Networks"
      actions={
        <>
          <Select
            aria-label="Network"
            w={360}
            data={options}
            value={network.id}
            onChange={(id) => choose(id)}
          />
          <LinkButton
            variant="default"
            href={addressOf.explorer({ data: `run:${run.id}`, network: network.id })}
          >
            Open in the explorer
          </LinkButton>
        </>
      }
    >
      {network.edgeCount === 0 ? (
        <Empty title="This network has no edges">{network.rule}</Empty>
      ) : (
        <Loaded query={STORED_NETWORK} variables={{ id: network.id }} height={560}>
          {(data) => <Pictures network={data.network} />}
        </Loaded>
      )}
    </Section>
  );
}

function Pictures({ network }: ResultOf<typeof STORED_NETWORK>): ReactNode {
  const { regions, rule, layers, coupling } = useMemo(() => layersOfStored(network), [network]);
  return (
    <>
      {coupling && <CouplingFigure regions={regions} coupling={coupling} rule={rule} />}
      {layers.map(({ type, modality, graph, scale }) => {
        const name = layers.length > 1 ? `${network.name}, ${modality}` : network.name;
        return (
          <Columns key={type + modality}>
            <NetworkFigure view="matrix" title={`${name}: matrix`} graph={graph} scale={scale} rule={rule} />
            <NetworkFigure
              view="brain"
              title={`${name}: glass brain`}
              graph={graph}
              scale={scale}
              rule={rule}
            />
          </Columns>
        );
      })}
    </>
  );
}
