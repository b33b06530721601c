import { Group, Slider, Stack, Text } from "@mantine/core";
import { greatest } from "d3";
import type { ResultOf } from "gql.tada";
import { parseAsInteger, useQueryState } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { counted, formatNumber, sentenceCase, sentences } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { ColorBar, Footnote } from "../../figure/legends.tsx";
import type { ColorScale } from "../../figure/scale.ts";
import { NetworkLegend, ThresholdControl, useThreshold } from "../../network/controls.tsx";
import { PACKED_EDGES, unpackEdges } from "../../network/fragments.ts";
import { GlassBrain } from "../../network/glass-brain.tsx";
import { countPassing, edgeRows, type Graph, graphFromEdges } from "../../network/graph.ts";
import { MAX_LINES } from "../../network/marks.ts";
import { Matrix } from "../../network/matrix.tsx";
import { useChoice } from "../shared/choice.tsx";
import { edgeAt, useChooseEdge } from "../shared/edge-choice.tsx";
import { Panel } from "../shared/panel.tsx";
import { signedScale } from "../shared/scales.ts";
import { type Development, groupNames } from "./result.ts";

const NETWORKS = graphql(
  `
  query GroupNetworks($id: ID!, $filter: EdgeFilter) {
    run(id: $id) {
      jointGgm { groups { label participantCount network { rule packedEdges(filter: $filter) { ...EdgeColumns } } } }
    }
  }
`,
  [PACKED_EDGES],
);

type Groups = NonNullable<ResultOf<typeof NETWORKS>["run"]["jointGgm"]>["groups"];

interface Shown {
  groups: { name: string; label: string; people: number; graph: Graph }[];
  scale: ColorScale;
  rule: string;
}

/** `thinning` says which edges the brains leave out. It goes into the picture, whose titles count them all. */
type FigureProps = Shown & { threshold: number; thinning: string };

export function GroupNetworks({ result }: { result: Development }): ReactNode {
  const items = result.refits > 0 ? ["declared", "stable"] : ["declared"];
  const [edges, control] = useChoice({
    key: "edges",
    label: "Edges",
    items,
    name: String,
    title: sentenceCase,
  });
  const filter = edges === "stable" ? { attributes: { stable: true } } : null;
  return (
    <Loaded
      key={`${result.runId} ${edges}`}
      query={NETWORKS}
      variables={{ id: result.runId, filter }}
      height={980}
    >
      {({ run }) => (
        <Figures
          result={result}
          groups={run.jointGgm?.groups as Groups}
          stable={filter !== null}
          control={control}
        />
      )}
    </Loaded>
  );
}

function Figures(props: {
  result: Development;
  groups: Groups;
  stable: boolean;
  control: ReactNode;
}): ReactNode {
  const { result, groups, stable, control } = props;
  const shown = useMemo((): Shown => {
    const names = groupNames(result);
    const drawn = groups.map(({ label, participantCount, network: { packedEdges } }, k) => ({
      name: result.groupBy === "age" ? `${names[k]} years` : `${result.groupBy} ${names[k]}`,
      label,
      people: participantCount,
      graph: graphFromEdges(
        result.atlas.regions,
        packedEdges[0] ? unpackEdges(packedEdges[0]) : { source: [], target: [], weight: [] },
      ),
    }));
    const rule = sentences(
      groups[0].network.rule,
      result.groups[0].lower !== null && "A range leaves out its upper end.",
      stable && `Of those, only the ones that all ${result.refits} refits find.`,
    );
    const scale = signedScale("Partial correlation", ...drawn.map(({ graph }) => graph.weight));
    return { groups: drawn, scale, rule };
  }, [result, groups, stable]);
  const densest = greatest(shown.groups, ({ graph }) => graph.weight.length)?.graph as Graph;
  const [threshold, setThreshold] = useThreshold(densest);
  const thinning = sentences(
    threshold > 0 && `Brains leave out edges weaker than ${formatNumber(threshold)}.`,
    shown.groups.some(({ graph }) => countPassing(graph, threshold) > MAX_LINES) &&
      `A brain has at most the strongest ${formatNumber(MAX_LINES)}.`,
  );
  const figure = { ...shown, threshold, thinning };
  return (
    <Stack gap="md">
      <Group justify="space-between">
        <ThresholdControl graph={densest} value={threshold} onChange={setThreshold} />
        {control}
      </Group>
      {groups.length > 1 && <SideBySide {...figure} />}
      <OneByOne {...figure} />
    </Stack>
  );
}

function SideBySide({ groups, scale, rule, threshold, thinning }: FigureProps): ReactNode {
  const [view, views] = useChoice({
    key: "view",
    label: "View",
    items: ["brain", "matrix"],
    name: String,
    title: sentenceCase,
  });
  return (
    <Figure
      title="Groups side by side"
      caption={`${rule} A larger group reveals more edges, so an edge that one group lacks is not yet a change.`}
      data={() =>
        groups.flatMap(({ label, graph }) => edgeRows(graph).map((row) => ({ group: label, ...row })))
      }
      controls={views}
    >
      <Columns min={150}>
        {groups.map(({ name, people, graph }) => (
          <Panel
            key={name}
            title={name}
            subtitle={`${counted(people, "person", "people")}, ${counted(graph.weight.length, "edge")}`}
          >
            {view === "brain" ? (
              <GlassBrain graph={graph} scale={scale} threshold={threshold} views={["top"]} />
            ) : (
              <Matrix graph={graph} scale={scale} />
            )}
          </Panel>
        ))}
      </Columns>
      <ColorBar scale={scale} />
      <NetworkLegend regions={groups[0].graph.regions} />
      {view === "brain" && <Footnote text={thinning} />}
    </Figure>
  );
}

function OneByOne({ groups, scale, rule, threshold, thinning }: FigureProps): ReactNode {
  const [wanted, setPosition] = useQueryState("group", parseAsInteger.withDefault(1));
  const position = groups[wanted - 1] ? wanted : 1;
  const { name, people, graph } = groups[position - 1];
  const chooseEdge = useChooseEdge();
  const slider = (
    <Group gap="sm" wrap="nowrap">
      <Text size="sm" c="dimmed">
        {groups[0].name}
      </Text>
      <Slider
        thumbLabel="Group"
        thumbValueText={name}
        label={null}
        w={240}
        size="sm"
        min={1}
        max={groups.length}
        value={position}
        onChange={setPosition}
      />
      <Text size="sm" c="dimmed">
        {groups.at(-1)?.name}
      </Text>
    </Group>
  );
  return (
    <Figure
      title="One group at a time"
      caption={`${rule} All groups share the colour scale.`}
      hint="Click a cell to follow that pair through the groups."
      data={() => edgeRows(graph)}
      controls={groups.length > 1 && slider}
    >
      <Panel
        title={name}
        subtitle={`${counted(people, "person", "people")}, ${counted(graph.weight.length, "edge")}`}
      >
        <Columns>
          <Matrix
            graph={graph}
            scale={scale}
            onEdgeClick={(...ends) => chooseEdge(edgeAt(graph.regions, ...ends))}
          />
          <GlassBrain graph={graph} scale={scale} threshold={threshold} />
        </Columns>
      </Panel>
      <ColorBar scale={scale} />
      <NetworkLegend regions={graph.regions} />
      <Footnote text={thinning} />
    </Figure>
  );
}
