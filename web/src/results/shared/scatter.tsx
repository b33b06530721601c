import { dot, hexbin, line, type Markish, ruleX, ruleY } from "@observablehq/plot";
import { extent } from "d3";
import type { ReactNode } from "react";
import type { Palette } from "../../design/palette.ts";
import { Chart } from "../../figure/chart.tsx";

interface ScatterPoint {
  x: number;
  y: number;
  name?: string;
  emphasised?: boolean;
}

interface ScatterProps {
  label: string;
  xLabel: string;
  yLabel: string;
  points: ScatterPoint[];
  /** For one quantity on both axes: gives them one range, and draws the line of equality. */
  identity?: boolean;
  /** Draws the lines through zero. */
  zero?: boolean;
  marks?: (palette: Palette) => Markish[];
}

/** More dots than this hide each other, and make an SVG that editors choke on. */
const MOST_DOTS = 2500;
const HEXAGON_WIDTH = 8;

/** For the caption of a scatter of `count` points. */
export function denseReading(count: number): string {
  return count > MOST_DOTS ? "A hexagon's area shows how many points it holds." : "";
}

function cloud(points: ScatterPoint[], fill: string, fillOpacity: number): Markish {
  if (points.length > MOST_DOTS) {
    return dot(
      points,
      hexbin({ r: "count" }, { x: "x", y: "y", binWidth: HEXAGON_WIDTH, fill, fillOpacity }),
    );
  }
  const names = points.some(({ name }) => name) ? { title: "name", tip: true } : {};
  return dot(points, { x: "x", y: "y", r: points.length > 500 ? 1.8 : 2.6, fill, fillOpacity, ...names });
}

export function Scatter({
  label,
  xLabel,
  yLabel,
  points: all,
  identity,
  zero,
  marks,
}: ScatterProps): ReactNode {
  const points = all.filter(({ x, y }) => Number.isFinite(x + y));
  const domain = identity ? (extent(points.flatMap(({ x, y }) => [x, y])) as [number, number]) : undefined;
  return (
    <Chart
      label={label}
      options={(palette, width) => ({
        height: Math.min(400, 0.9 * width),
        marginLeft: 52,
        marginTop: 26,
        inset: 6,
        x: { label: xLabel, domain, ticks: width / 90 },
        y: { label: yLabel, domain, ticks: 6, grid: true },
        r: { range: [1.2, HEXAGON_WIDTH / 2] },
        marks: [
          zero ? [ruleX([0], { stroke: palette.rule }), ruleY([0], { stroke: palette.rule })] : null,
          line(domain ?? [], {
            x: (end) => end,
            y: (end) => end,
            stroke: palette.muted,
            strokeDasharray: "3 3",
          }),
          cloud(
            points.filter(({ emphasised }) => !emphasised),
            palette.muted,
            0.5,
          ),
          cloud(
            points.filter(({ emphasised }) => emphasised),
            palette.accent,
            0.85,
          ),
          marks?.(palette),
        ],
      })}
    />
  );
}
