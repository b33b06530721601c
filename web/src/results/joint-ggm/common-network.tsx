import { barX, ruleX } from "@observablehq/plot";
import { type ReactNode, useMemo } from "react";
import { unpackInt32 } from "../../api/packed.ts";
import { counted, formatNumber } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { categoryColor } from "../../design/palette.ts";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Footnote } from "../../figure/legends.tsx";
import { DEFAULT_EDGES, NetworkLegend } from "../../network/controls.tsx";
import { GlassBrain } from "../../network/glass-brain.tsx";
import { edgeRows, graphFromEdges } from "../../network/graph.ts";
import { Matrix } from "../../network/matrix.tsx";
import { networksOf } from "../../network/regions.ts";
import { namedRows } from "../shared/axes.ts";
import { Nothing } from "../shared/panel.tsx";
import { useDegreeCount } from "./measures.tsx";
import { countedEdges, type Development } from "./result.ts";

/** The edges have no weight. Drawn at 1 on this scale, they take one mid-tone. */
const UNWEIGHTED = { label: "In every group", min: 0, max: 1.5, second: true };

export function CommonNetwork({ result }: { result: Development }): ReactNode {
  const { regions } = result.atlas;
  const { source, target, edgeCount } = result.commonNetwork;
  const [graph, surest] = useMemo(
    () =>
      [edgeCount, Math.min(edgeCount, DEFAULT_EDGES)].map((count) =>
        graphFromEdges(regions, {
          source: unpackInt32(source),
          target: unpackInt32(target),
          weight: new Float32Array(count).fill(1),
        }),
      ),
    [regions, source, target, edgeCount],
  );
  if (edgeCount === 0) return <Nothing>There is no common network: no edge is in every group.</Nothing>;
  return (
    <Figure
      title="Common network"
      caption={`The ${counted(edgeCount, "edge")} that every group has. ${countedEdges(result)}`}
      data={() => edgeRows(graph).map(({ weight: _, ...ends }) => ends)}
    >
      <Columns>
        <Matrix graph={graph} scale={UNWEIGHTED} />
        <GlassBrain graph={surest} scale={UNWEIGHTED} />
      </Columns>
      <NetworkLegend regions={regions} />
      {edgeCount > DEFAULT_EDGES && (
        <Footnote
          text={`The matrix has all ${formatNumber(edgeCount)} edges, and the brains the ${DEFAULT_EDGES} that are surest in the first group.`}
        />
      )}
    </Figure>
  );
}

export function Retention({ result }: { result: Development }): ReactNode {
  const { retention } = result.commonNetwork;
  const [count, control] = useDegreeCount();
  const networks = networksOf(result.atlas.regions);
  const bars = retention.map((row, y) => ({
    y,
    network: row.network,
    share: count === "within" ? row.retainedWithin : row.retainedTouching,
  }));
  return (
    <Figure
      title="Retention"
      caption={`The share of the first group's edges ${count} each network that every later group has too. ${countedEdges(result)}`}
      data={() => retention}
      controls={control}
    >
      <Chart
        label="Retention of each functional network"
        options={(palette, width) => {
          const { axis, ...left } = namedRows(
            bars.map(({ network }) => network),
            0.4 * width,
          );
          return {
            ...left,
            marginTop: 4,
            height: 40 + Math.max(15, Math.min(34, 340 / bars.length)) * bars.length,
            x: { label: "Edges retained (%)", percent: true, domain: [0, 100], grid: true, ticks: 5 },
            color: { type: "identity" },
            marks: [
              axis,
              barX(bars, {
                x: "share",
                y: "y",
                insetTop: 2,
                insetBottom: 2,
                fill: ({ network }) => categoryColor(palette, networks.indexOf(network)),
              }),
              ruleX([0], { stroke: palette.muted }),
            ],
          };
        }}
      />
    </Figure>
  );
}
