import { areaY, line, type Markish, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { counted, formatNumber } from "../../design/format.ts";
import { Columns, Facts } from "../../design/layout.tsx";
import type { Palette } from "../../design/palette.ts";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Swatches } from "../../figure/legends.tsx";
import { Panel } from "../shared/panel.tsx";
import { formatInterval, formatPercent, stated } from "../shared/words.ts";
import { type Curve, curveColor, quantityOf, type Shown } from "./outcome.ts";

export function bandMarks(palette: Palette, curves: Curve[], which: "level" | "rate"): Markish {
  return curves.map(({ age, [which]: { value, low, high } }, at) => {
    const color = curveColor(palette, curves, at);
    return [
      areaY(age, { x: age, y1: low, y2: high, fill: color, fillOpacity: 0.18 }),
      line(age, { x: age, y: value, stroke: color, strokeWidth: 2.25 }),
    ];
  });
}

export function GroupLegend({ splitBy, outcome }: Shown): ReactNode {
  return (
    outcome.curves.length > 1 && (
      <Swatches
        labels={outcome.curves.map(({ group, n }) => `${splitBy}: ${group} (${counted(n, "visit")})`)}
      />
    )
  );
}

export function Curves(shown: Shown): ReactNode {
  const { outcome } = shown;
  const { name, curves, effect, partialR2, curvatureP, shapeQ, heightQ } = outcome;
  const groupFacts: [string, string][] = [
    ["The groups differ in shape", stated("q", shapeQ)],
    ["They differ in height", stated("q", heightQ)],
  ];
  return (
    <>
      <div className="card">
        <Facts
          facts={[
            ["Average change per year [95% interval]", formatInterval(effect)],
            ["Change of any shape", `${stated("p", effect.p)}, ${stated("q", effect.q)}`],
            ["Not a straight line", stated("p", curvatureP)],
            ["Variance that age explains", partialR2 === null ? "–" : formatPercent(partialR2)],
            ...(curves.length > 1 ? groupFacts : []),
            ["Visits", formatNumber(effect.n)],
          ]}
        />
      </div>
      <Figure
        title="Age curve"
        caption="For visits with average covariates. A band holds the whole true curve 95% of the time. The outcome is changing at the ages where the band of its rate leaves out zero."
        data={() =>
          curves.flatMap(({ group, age, level, rate }) =>
            age.map((years, at) => ({
              outcome: name,
              group,
              age: years,
              value: level.value[at],
              low: level.low[at],
              high: level.high[at],
              rate: rate.value[at],
              rateLow: rate.low[at],
              rateHigh: rate.high[at],
            })),
          )
        }
      >
        <Columns>
          {(["level", "rate"] as const).map((which) => (
            <Panel key={which} title={which === "level" ? name : "Its rate of change"}>
              <Chart
                label={`${which === "level" ? "Curve" : "Rate of change"} of ${name} over age`}
                options={(palette) => ({
                  height: 320,
                  marginLeft: 56,
                  x: { label: "Age (years)", ticks: 7 },
                  y: { label: quantityOf(shown, which), grid: true, ticks: 6, inset: 6 },
                  marks: [
                    which === "rate" ? ruleY([0], { stroke: palette.muted }) : null,
                    bandMarks(palette, curves, which),
                  ],
                })}
              />
            </Panel>
          ))}
        </Columns>
        <GroupLegend {...shown} />
      </Figure>
    </>
  );
}
