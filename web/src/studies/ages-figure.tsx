import { axisFy, gridX, rectY, ruleY } from "@observablehq/plot";
import { bin, extent, max, nice, sort, ticks } from "d3";
import type { ReactNode } from "react";
import { unpackFloat32 } from "../api/packed.ts";
import { counted, formatNumber } from "../design/format.ts";
import { Chart } from "../figure/chart.tsx";
import { Figure } from "../figure/figure.tsx";
import { fitText, textWidth } from "../figure/shapes.ts";

const ROUGH_BIN_COUNT = 24;

export function AgesFigure({
  agesBySite,
}: {
  agesBySite: { site: string | null; ages: string }[];
}): ReactNode {
  const unnamed = agesBySite.length > 1 ? "No site" : "All";
  const sites = sort(agesBySite, ({ site }) => site)
    .map(({ site, ages }) => ({ site: site ?? unnamed, ages: unpackFloat32(ages) }))
    .filter(({ ages }) => ages.length > 0);
  if (sites.length === 0) return null;
  const [youngest, oldest] = extent(sites.flatMap(({ ages }) => [ages[0], ages[ages.length - 1]])) as [
    number,
    number,
  ];
  // The top is open, so that the oldest fall in a bin of their own rather than swell the one below.
  const domain = nice(youngest, oldest + 0.01, ROUGH_BIN_COUNT);
  const binned = bin()
    .domain(domain)
    .thresholds(ticks(...domain, ROUGH_BIN_COUNT).slice(1, -1));
  const bars = sites.flatMap(({ site, ages }) =>
    binned(ages).map(({ x0, x1, length }) => ({ site, from: x0, to: x1, visits: length })),
  );
  const labels = new Map(
    sites.map(({ site, ages }) => [site, `${fitText(site, 130)} (${formatNumber(ages.length)})`]),
  );
  const tallest = max(bars, ({ visits }) => visits) as number;
  return (
    <Figure
      title={sites.length > 1 ? "Ages by site" : "Ages"}
      caption={`Visits at each age. The tallest bar is ${counted(tallest, "visit")}.${sites.length > 1 ? " Where sites cover different ages, age and site cannot be told apart." : ""}`}
      data={() => bars}
    >
      <Chart
        label="Histogram of age for each site"
        options={({ accent, rule }) => ({
          height: 50 + Math.max(170, 36 * sites.length),
          marginTop: 10,
          marginLeft: 12 + (max(labels.values(), textWidth) as number),

          x: { label: "Age (years)" },
          y: { axis: null, domain: [0, tallest] },
          fy: { domain: [...labels.keys()], padding: 0.18 },
          marks: [
            axisFy({ anchor: "left", label: null, tickFormat: (site: string) => labels.get(site) }),
            gridX(),
            rectY(bars, {
              fy: "site",
              x1: "from",
              x2: "to",
              y: "visits",
              fill: accent,
              insetLeft: 0.5,
              insetRight: 0.5,
            }),
            ruleY([0], { stroke: rule }),
          ],
        })}
      />
    </Figure>
  );
}
