import { binX, rectY, ruleX, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { formatWhole } from "../../design/format.ts";
import { Chart } from "../../figure/chart.tsx";

interface HistogramProps {
  values: ArrayLike<number>;
  xLabel: string;
  /** What is counted. */
  yLabel: string;
  domain?: [number, number];
  /** Where a dashed line stands. */
  reference?: number;
  height?: number;
}

export function Histogram({
  values,
  xLabel,
  yLabel,
  domain,
  reference,
  height = 240,
}: HistogramProps): ReactNode {
  return (
    <Chart
      label={`${yLabel} by ${xLabel}`}
      options={({ accent, muted, ink }) => ({
        height,
        marginLeft: 48,
        x: { label: xLabel, domain },
        y: { label: yLabel, grid: true, ticks: 4, tickFormat: formatWhole },
        marks: [
          rectY(
            values,
            binX({ y: "count" }, {
              x: (value: number) => value,
              domain,
              thresholds: domain ? 20 : Math.min(40, 2 * Math.sqrt(values.length)),
              fill: accent,
              fillOpacity: 0.6,
            } as object),
          ),
          ruleY([0], { stroke: muted }),
          ruleX([reference], { stroke: ink, strokeDasharray: "3 3" }),
        ],
      })}
    />
  );
}
