import { dot, ruleX, ruleY } from "@observablehq/plot";
import { max } from "d3";
import type { ReactNode } from "react";
import { Chart } from "../../figure/chart.tsx";
import { namedRows, rowNotes } from "./axes.ts";
import { formatInterval, type Interval } from "./words.ts";

export interface IntervalRow extends Interval {
  label: string;
  /** Filled and in the accent colour, where others are hollow. */
  emphasised?: boolean;
  /** A summary of the other rows, drawn as a diamond. */
  pooled?: boolean;
  /** From 0 to 1. It sets the marker's area. */
  weight?: number;
  /** Stands at the right, in place of the interval in figures. */
  note?: string;
}

interface IntervalChartProps {
  label: string;
  axisLabel: string;
  rows: IntervalRow[];
  /** Where the dashed line stands. */
  reference?: number | null;
}

/** Estimates with their intervals, one to a row, as in a forest plot. */
export function IntervalChart({ label, axisLabel, rows, reference = 0 }: IntervalChartProps): ReactNode {
  const placed = rows.map((row, y) => ({ ...row, y }));
  const heaviest = max(rows, ({ weight }) => weight) ?? 1;
  return (
    <Chart
      label={label}
      options={({ accent, muted, ink, paper }, width) => {
        const { axis, ...left } = namedRows(
          rows.map((row) => row.label),
          0.42 * width,
        );
        const { notes, marginRight } = rowNotes(
          rows.map((row) => row.note ?? formatInterval(row, rows)),
          muted,
        );
        const color = ({ emphasised, pooled }: IntervalRow): string =>
          pooled ? ink : emphasised ? accent : muted;
        return {
          ...left,
          marginRight,
          marginTop: 6,
          marginBottom: 40,
          height: 46 + (rows.length > 6 ? 22 : 30) * rows.length,
          x: {
            label: axisLabel,
            labelAnchor: "center",
            labelArrow: "none",
            grid: true,
            inset: 8,
            ticks: Math.max(2, (width - left.marginLeft - marginRight) / 80),
          },
          r: { type: "identity" },
          color: { type: "identity" },
          marks: [
            axis,
            notes,
            ruleX([reference], { stroke: muted, strokeDasharray: "3 3" }),
            ruleY(placed, { y: "y", x1: "low", x2: "high", stroke: color, strokeWidth: 1.5 }),
            dot(placed, {
              filter: ({ pooled }) => !pooled,
              x: "estimate",
              y: "y",
              stroke: color,
              fill: ({ emphasised }) => (emphasised ? accent : paper),
              symbol: rows.some(({ weight }) => weight) ? "square" : "circle",
              r: ({ weight }) =>
                weight === undefined ? 3.5 : Math.max(1.5, 6 * Math.sqrt(weight / heaviest)),
            }),
            dot(placed, { filter: "pooled", x: "estimate", y: "y", fill: ink, symbol: "diamond2", r: 6 }),
          ],
        };
      }}
    />
  );
}
