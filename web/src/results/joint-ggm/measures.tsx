import { dot, line, type Markish } from "@observablehq/plot";
import { max, mean, min } from "d3";
import type { ReactNode } from "react";
import { formatNumber } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { categoryColor, type Palette } from "../../design/palette.ts";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Swatches } from "../../figure/legends.tsx";
import { scaleOver } from "../../figure/scale.ts";
import { namedColumns } from "../shared/axes.ts";
import { useChoice } from "../shared/choice.tsx";
import { Heatmap } from "../shared/heatmap.tsx";
import { Panel } from "../shared/panel.tsx";
import { columnLabel } from "../shared/words.ts";
import { countedEdges, type Development, groupNames } from "./result.ts";

const MEASURES = [
  ["density", "Density"],
  ["meanClustering", "Mean clustering"],
  ["transitivity", "Transitivity"],
  ["pathLength", "Path length (edges)"],
  ["efficiency", "Global efficiency"],
] as const;

function seriesColor(palette: Palette, series: number): string {
  return series === 0 ? palette.accent : categoryColor(palette, 1);
}

/** At least a tenth either side of the mean, so that a trifling difference does not fill the panel. */
function rangeOf(values: (number | null)[]): [number, number] {
  const middle = mean(values) ?? 0;
  return [
    Math.min(min(values as number[]) ?? 0, 0.9 * middle),
    Math.max(max(values as number[]) ?? 0, 1.1 * middle) || 1,
  ];
}

export function GlobalMeasures({ result }: { result: Development }): ReactNode {
  const { groups, groupBy, ordered } = result;
  return (
    <Figure
      title="Global measures"
      caption={`${countedEdges(result)} Measures follow density, and density follows a group's size, so compare groups at matched density: each one's ${formatNumber(groups[0].matchedMeasures.edgeCount)} surest edges. These are descriptions, without a test.`}
      data={() =>
        groups.flatMap(({ label, measures, matchedMeasures }) => [
          { group: label, matched: false, ...measures },
          { group: label, matched: true, ...matchedMeasures },
        ])
      }
    >
      <Columns min={160}>
        {MEASURES.map(([measure, title]) => (
          <Panel key={measure} title={title}>
            <Chart
              label={`${title} in each group`}
              options={(palette, width) => {
                const { axis, ...bottom } = namedColumns(
                  groupNames(result),
                  width - 48,
                  columnLabel(groupBy),
                );
                const series = (which: "measures" | "matchedMeasures", color: string): Markish => {
                  const points = groups.map((group, x) => [x, group[which][measure]]);
                  return [
                    ordered ? line(points, { stroke: color }) : null,
                    dot(points, { fill: color, r: 3 }),
                  ];
                };
                return {
                  ...bottom,
                  height: 150 + bottom.marginBottom,
                  marginTop: 8,
                  marginLeft: 42,
                  marginRight: 6,
                  y: {
                    grid: true,
                    ticks: 4,
                    nice: true,
                    domain: rangeOf(
                      groups.flatMap((group) => [group.measures[measure], group.matchedMeasures[measure]]),
                    ),
                  },
                  marks: [
                    axis,
                    series("measures", seriesColor(palette, 1)),
                    series("matchedMeasures", seriesColor(palette, 0)),
                  ],
                };
              }}
            />
          </Panel>
        ))}
      </Columns>
      <Swatches labels={["At matched density", "At each group's own density"]} color={seriesColor} />
    </Figure>
  );
}

const COUNTS = { within: "Both ends", touching: "Either end" };

/** Which edges count as a functional network's. The paper leaves it open. */
export function useDegreeCount(): [keyof typeof COUNTS, ReactNode] {
  const items = ["within", "touching"] as const;
  return useChoice({
    key: "ends",
    label: "Ends in the network",
    items,
    name: String,
    title: (each) => COUNTS[each],
  });
}

export function NetworkDegrees({ result }: { result: Development }): ReactNode {
  const { groups, groupBy } = result;
  const [count, control] = useDegreeCount();
  const cells = groups.flatMap(({ networkDegrees }, column) =>
    networkDegrees.map((degree, row) => ({ row, column, value: degree[count] })),
  );
  return (
    <Figure
      title="Network degrees"
      caption={`${countedEdges(result)} Larger networks and larger groups have more.`}
      data={() =>
        groups.flatMap(({ label, networkDegrees }) =>
          networkDegrees.map((degree) => ({ group: label, ...degree })),
        )
      }
      controls={control}
    >
      <Heatmap
        label="Edges of each functional network in each group"
        rows={groups[0].networkDegrees.map(({ network }) => network)}
        columns={groupNames(result)}
        columnLabel={columnLabel(groupBy)}
        cells={cells}
        scale={{
          ...scaleOver(
            `Edges ${count} the network`,
            cells.map(({ value }) => value),
          ),
          second: true,
        }}
        numbered
      />
    </Figure>
  );
}
