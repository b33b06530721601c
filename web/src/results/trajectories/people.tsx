import { shortFloat32 } from "@commissure/formats/writers/float32";
import type { ReactNode } from "react";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import { Columns } from "../../design/layout.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { IntervalChart } from "../shared/interval-chart.tsx";
import { Panel } from "../shared/panel.tsx";
import { visitMarks } from "../shared/visit-marks.ts";
import { stated } from "../shared/words.ts";
import { bandMarks, GroupLegend } from "./curves.tsx";
import { curveColor, quantityOf, type Shown } from "./outcome.ts";

export function People(shown: Shown): ReactNode {
  const { outcome } = shown;
  const { name, curves, points } = outcome;
  const [ages, values] = [points.age, points.value].map(unpackFloat32);
  const [people, positions] = [points.person, points.group].map(unpackInt32);
  const byCurve = curves.map(({ group }, at) =>
    [...ages.keys()]
      .filter((i) => positions[i] === at)
      .map((i) => ({
        outcome: name,
        group,
        person: people[i],
        age: shortFloat32(ages[i]),
        value: shortFloat32(values[i]),
      })),
  );
  return (
    <Columns>
      <Figure
        title="Individual visits"
        caption="Each visit's value less the effects of the covariates, under the curve. Thin lines join a person's visits."
        data={() => byCurve.flat()}
        individual
      >
        <Panel title={name}>
          <Chart
            label={`Each visit's ${name} against age`}
            options={(palette) => ({
              height: 340,
              marginLeft: 56,
              inset: 6,
              x: { label: "Age (years)", ticks: 7 },
              y: { label: quantityOf(shown, "level"), grid: true, ticks: 6 },
              marks: [
                byCurve.map((visits, at) =>
                  visitMarks(visits, curves.length > 1 ? curveColor(palette, curves, at) : palette.muted),
                ),
                bandMarks(palette, curves, "level"),
              ],
            })}
          />
        </Panel>
        <GroupLegend {...shown} />
      </Figure>
      <Sources {...shown} />
    </Columns>
  );
}

function Sources({ title, unit, outcome: { name, sources } }: Shown): ReactNode {
  if (!sources) return null;
  const rows = (["within", "between"] as const).map((source) => {
    const { estimate, margin, p } = sources[source];
    return {
      label: source === "within" ? "Within people" : "Between people",
      estimate,
      low: estimate - margin,
      high: estimate + margin,
      p,
    };
  });
  return (
    <Figure
      title="Within and between people"
      caption="How people changed between their visits, and how older people differ from younger ones, with 95% intervals. Where the two differ, the curve mixes development with differences between cohorts or with practice."
      data={() => rows}
    >
      <Panel title={name} subtitle={`That the two are equal: ${stated("p", sources.differenceP)}`}>
        <IntervalChart
          label="Change within and between people"
          axisLabel={quantityOf({ title, unit }, "rate")}
          rows={rows.map((row) => ({ ...row, emphasised: true, note: stated("p", row.p) }))}
        />
      </Panel>
    </Figure>
  );
}
