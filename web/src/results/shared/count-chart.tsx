import { barX, ruleX, tickX } from "@observablehq/plot";
import type { ReactNode } from "react";
import { formatWhole } from "../../design/format.ts";
import { categoryColor } from "../../design/palette.ts";
import { Chart } from "../../figure/chart.tsx";
import { namedRows, rowNotes } from "./axes.ts";

interface CountBar {
  label: string;
  count: number;
  /** By chance. */
  expected: number;
  note: string;
  /** Its place among the palette's categories. By default it has the accent colour. */
  category?: number;
}

/** Counts as bars, each with a tick at what chance would give. */
export function CountChart({
  label,
  axisLabel,
  bars,
}: {
  label: string;
  axisLabel: string;
  bars: CountBar[];
}): ReactNode {
  const placed = bars.map((bar, y) => ({ ...bar, y }));
  return (
    <Chart
      label={label}
      options={(palette, width) => {
        const { axis, ...left } = namedRows(
          bars.map((bar) => bar.label),
          0.48 * width,
        );
        const { notes, marginRight } = rowNotes(
          bars.map(({ note }) => note),
          palette.muted,
        );
        const fill = ({ category }: CountBar): string =>
          category === undefined ? palette.accent : categoryColor(palette, category);
        return {
          ...left,
          marginRight,
          marginTop: 4,
          height: 40 + 22 * bars.length,
          x: {
            label: axisLabel,
            labelAnchor: "center",
            labelArrow: "none",
            grid: true,
            ticks: 5,
            tickFormat: formatWhole,
          },
          color: { type: "identity" },
          marks: [
            axis,
            notes,
            barX(placed, { x: "count", y: "y", insetTop: 3, insetBottom: 3, fill, fillOpacity: 0.7 }),
            tickX(placed, { x: "expected", y: "y", stroke: palette.ink, strokeWidth: 1.5 }),
            ruleX([0], { stroke: palette.muted }),
          ],
        };
      }}
    />
  );
}
