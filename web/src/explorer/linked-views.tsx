import { Group, SegmentedControl, Text } from "@mantine/core";
import { useQueryState } from "nuqs";
import { memo, type ReactNode } from "react";
import { Toolbar } from "../design/layout.tsx";
import { Empty } from "../design/states.tsx";
import { Figure, ProvenanceContext } from "../figure/figure.tsx";
import { ColorBar } from "../figure/legends.tsx";
import { RegionSearch, ThresholdControl, useThreshold } from "../network/controls.tsx";
import { CouplingFigure, couplingRows } from "../network/coupling-figure.tsx";
import { countPassing, edgeRows, thresholdKeeping } from "../network/graph.ts";
import type { LayeredNetwork, NetworkLayer } from "../network/layers.ts";
import { MAX_LINES } from "../network/marks.ts";
import { NetworkFigure } from "../network/network-figure.tsx";
import { TwoLayer } from "../network/two-layer.tsx";
import type { Sample } from "../runs/run.ts";
import { AgeCurve } from "./age-curve.tsx";
import { RegionCard } from "./region-card.tsx";

export interface Setting {
  /** The visits behind a region's age curve. */
  sample: Sample;
  individual?: boolean;
}

type LinkedViewsProps = Setting & { network: LayeredNetwork };

const nameOf = ({ type, modality }: NetworkLayer): string =>
  type === modality ? type : `${type} in ${modality}`;

export function LinkedViews(props: LinkedViewsProps): ReactNode {
  const { regions, layers, coupling, rule } = props.network;
  const [chosen, choose] = useQueryState("layer");
  const layer = layers.find((each) => nameOf(each) === chosen) ?? layers.at(0);
  if (layer) return <LayerViews {...props} layer={layer} onLayerChange={choose} />;
  if (!coupling) return <Empty title="This network has no edges">{rule}</Empty>;
  return (
    <>
      <Toolbar>
        <RegionSearch regions={regions} />
      </Toolbar>
      <CouplingFigure regions={regions} coupling={coupling} rule={rule} />
    </>
  );
}

const SteadyAgeCurve = memo(AgeCurve);

function LayerViews(
  props: LinkedViewsProps & { layer: NetworkLayer; onLayerChange: (name: string) => void },
): ReactNode {
  const { network, layer, sample, individual, onLayerChange } = props;
  const { regions, layers, coupling, rule } = network;
  const { graph, scale, type, modality } = layer;
  // Each type of edge has its own unit, and so its own threshold.
  const [threshold, setThreshold] = useThreshold(graph, `min${type}`);
  const shown = { graph, scale, threshold, individual };
  return (
    <>
      <Toolbar>
        <Group gap="lg">
          {layers.length > 1 && (
            <SegmentedControl
              aria-label="Layer"
              size="xs"
              data={layers.map(nameOf)}
              value={nameOf(layer)}
              onChange={onLayerChange}
            />
          )}
          <ThresholdControl graph={graph} value={threshold} onChange={setThreshold} />
        </Group>
        <RegionSearch regions={regions} />
      </Toolbar>
      <Text size="sm" c="dimmed" my={-8}>
        {rule}
      </Text>
      <ProvenanceContext value={rule}>
        <div className="explorer">
          <NetworkFigure view="matrix" {...shown} />
          <NetworkFigure view="circle" {...shown} />
          <RegionCard graph={graph} threshold={threshold} coupling={coupling} />
          <NetworkFigure view="brain" {...shown} />
          <SteadyAgeCurve regions={regions} sample={sample} kind={modality} />
          <div className="columns explorer-foot">
            <NetworkFigure view="solid" {...shown} />
            <TwoLayerFigure
              network={network}
              edgeCount={countPassing(graph, threshold)}
              individual={individual}
            />
          </div>
        </div>
      </ProvenanceContext>
    </>
  );
}

function TwoLayerFigure(props: {
  network: LayeredNetwork;
  edgeCount: number;
  individual?: boolean;
}): ReactNode {
  const { regions, layers, coupling } = props.network;
  const edgeCount = Math.min(MAX_LINES, props.edgeCount);
  const [sc, fc] = ["SC", "FC"].map((type) => {
    const layer = layers.find((each) => each.type === type);
    return (
      layer && { ...layer, threshold: edgeCount > 0 ? thresholdKeeping(layer.graph, edgeCount) : Infinity }
    );
  });
  if (!sc || !fc || !coupling) return null;
  return (
    <Figure
      title="Two layers"
      caption={`Each layer has its ${edgeCount} strongest edges, and any that tie with them. An upright line couples a region's two nodes.`}
      individual={props.individual}
      data={() => [
        ...[sc, fc].flatMap(({ type, graph, threshold }) =>
          edgeRows(graph, threshold).map((row) => ({ type, ...row })),
        ),
        ...couplingRows(regions, coupling),
      ]}
    >
      <TwoLayer sc={sc} fc={fc} coupling={coupling} />
      <Group grow gap={0} wrap="nowrap">
        <ColorBar scale={sc.scale} />
        <ColorBar scale={fc.scale} />
        <ColorBar scale={coupling.scale} />
      </Group>
    </Figure>
  );
}
