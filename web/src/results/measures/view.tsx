import { areaY, line } from "@observablehq/plot";
import type { ReactNode } from "react";
import { Loaded } from "../../api/loaded.tsx";
import { DataTable } from "../../design/data-table.tsx";
import { sentenceCase } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import type { Run } from "../../runs/run.ts";
import { Panel } from "../shared/panel.tsx";
import { BlockMeans, RegionMeans } from "./maps.tsx";
import { MEASURES, type Measures } from "./result.ts";

/** All that the spread of a constant, such as a fixed density, comes to. */
const ROUNDING_ERROR = 1e-14;

export function View({ run }: { run: Run }): ReactNode {
  return (
    <Loaded query={MEASURES} variables={{ id: run.id }} height={720}>
      {({ run: { measures: result } }) =>
        result && (
          <Section
            title={`${result.modality} measures`}
            lead="Descriptions of these visits, without adjustment or tests. To follow one over age, run age curves."
          >
            <Sweeps {...result} />
            <Columns>
              <RegionMeans {...result} />
              <BlockMeans {...result} />
            </Columns>
            <div className="card">
              <DataTable
                label="Measures"
                rows={result.measures.filter(({ name }) => name !== "block")}
                columns={[
                  { title: "Measure", cell: ({ name }) => sentenceCase(name) },
                  {
                    title: "Mean",
                    hint: "Over visits, and over regions and densities where it has them.",
                    cell: ({ mean }) => mean,
                  },
                  {
                    title: "SD",
                    hint: "Between visits.",
                    cell: ({ sd }) => (sd !== null && sd < ROUNDING_ERROR ? 0 : sd),
                  },
                  { title: "What it measures", cell: ({ description }) => description },
                ]}
              />
            </div>
          </Section>
        )
      }
    </Loaded>
  );
}

function Sweeps({ measures }: Measures): ReactNode {
  const swept = measures.filter(({ sweep }) => sweep.length > 1);
  if (swept.length === 0) return null;
  return (
    <Figure
      title="Measures over density"
      caption="The mean over visits, with a band of one standard deviation. Graph measures follow density, so trust only what holds across the sweep."
      data={() => swept.flatMap(({ name, sweep }) => sweep.map((point) => ({ measure: name, ...point })))}
    >
      <Columns min={215}>
        {swept.map(({ name, sweep }) => {
          const edge = (side: number): number[] =>
            sweep.map(({ mean, sd }) => (mean ?? Number.NaN) + side * (sd ?? 0));
          return (
            <Panel key={name} title={sentenceCase(name)}>
              <Chart
                label={`${sentenceCase(name)} at each density`}
                options={({ accent }) => ({
                  height: 170,
                  marginTop: 8,
                  marginLeft: 48,
                  x: { label: "Pairs kept (%)", percent: true, ticks: 5 },
                  y: { label: null, grid: true, ticks: 4, nice: true },
                  marks: [
                    areaY(sweep, {
                      x: "density",
                      y1: edge(-1),
                      y2: edge(1),
                      fill: accent,
                      fillOpacity: 0.18,
                    }),
                    line(sweep, { x: "density", y: "mean", stroke: accent, marker: "dot" }),
                  ],
                })}
              />
            </Panel>
          );
        })}
      </Columns>
    </Figure>
  );
}
