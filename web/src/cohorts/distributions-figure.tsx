import { MultiSelect } from "@mantine/core";
import { axisY, barX, type PlotOptions, rectY, ruleX, ruleY } from "@observablehq/plot";
import { max } from "d3";
import type { ReactNode } from "react";
import { formatWhole, sentences } from "../design/format.ts";
import { Columns } from "../design/layout.tsx";
import type { Palette } from "../design/palette.ts";
import { Chart } from "../figure/chart.tsx";
import { Figure } from "../figure/figure.tsx";
import { PanelTitle, Swatches } from "../figure/legends.tsx";
import { fitText, textWidth } from "../figure/shapes.ts";
import { type Distribution, type Selection, useSelectionView } from "./selection.ts";

const TITLES = new Map([
  ["age", "Age (years)"],
  ["sex", "Sex"],
  ["site", "Site"],
  ["motion", "Motion (mm)"],
]);
const HEIGHT = 160;

function chartOf({ bars }: Distribution, { rule, accent, muted }: Palette, width: number): PlotOptions {
  const series = [
    ["candidates", rule],
    ["kept", accent],
  ];
  const count = {
    label: "Visits",
    ticks: 3,
    grid: true,
    tickFormat: formatWhole,
  };
  if (bars[0].from !== null) {
    return {
      height: HEIGHT,
      marginBottom: 24,
      marginLeft: 36,
      x: { label: null, ticks: 5 },
      y: count,
      marks: [
        ...series.map(([y, fill]) =>
          rectY(bars, { x1: "from", x2: "to", y, fill, insetLeft: 0.5, insetRight: 0.5 }),
        ),
        ruleY([0], { stroke: muted }),
      ],
    };
  }
  const room = Math.min(0.5 * width, max(bars, ({ label }) => textWidth(label)) ?? 0);
  return {
    height: Math.max(Math.min(HEIGHT, 56 + 30 * bars.length), 56 + 13 * bars.length),
    marginLeft: room + 10,
    x: count,
    y: { domain: bars.map(({ label }) => label), type: "band" },
    marks: [
      axisY({ label: null, tickSize: 0, tickFormat: (label: string) => fitText(label, room) }),
      ...series.map(([x, fill]) => barX(bars, { y: "label", x, fill })),
      ruleX([0], { stroke: muted }),
    ],
  };
}

export function DistributionsFigure({ selection }: { selection: Selection }): ReactNode {
  const [{ columns }, setView] = useSelectionView();
  const drawn = selection.distributions.filter(({ bars }) => bars.length > 0);
  const gaps = selection.distributions
    .filter(({ missingCandidates }) => missingCandidates > 0)
    .map(({ column, missingCandidates }) => `${column} ${missingCandidates}`);
  const cut = drawn
    .filter(({ levelsLeftOut }) => levelsLeftOut > 0)
    .map(({ column, levelsLeftOut }) => `${column} ${levelsLeftOut}`);
  return (
    <Figure
      title="Distributions"
      caption={sentences(
        gaps.length > 0 && `Visits without a value: ${gaps.join(", ")}.`,
        cut.length > 0 && `Rarer values that are not drawn: ${cut.join(", ")}.`,
      )}
      data={() => drawn.flatMap(({ column, bars }) => bars.map((bar) => ({ column, ...bar })))}
      controls={
        <MultiSelect
          aria-label="Columns to draw"
          size="xs"
          searchable
          maxValues={12}
          data={selection.columns}
          value={columns}
          onChange={(chosen) => setView({ columns: chosen })}
        />
      }
    >
      <Columns min={205}>
        {drawn.map((distribution) => (
          <div key={distribution.column}>
            <PanelTitle text={TITLES.get(distribution.column) ?? distribution.column} />
            <Chart
              label={`Visits by ${distribution.column}`}
              options={(palette, width) => chartOf(distribution, palette, width)}
            />
          </div>
        ))}
      </Columns>
      <Swatches labels={["In the cohort", "Left out"]} color={({ accent, rule }, i) => [accent, rule][i]} />
    </Figure>
  );
}
