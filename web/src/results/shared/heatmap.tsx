import { cell, dot, text } from "@observablehq/plot";
import type { ReactNode } from "react";
import { formatNumber } from "../../design/format.ts";
import { Chart } from "../../figure/chart.tsx";
import { ColorBar } from "../../figure/legends.tsx";
import { type ColorScale, colorOf, strengthOn } from "../../figure/scale.ts";
import { namedColumns, namedRows } from "./axes.ts";

interface HeatCell {
  row: number;
  column: number;
  value: number;
  /** Gets a dot. */
  marked?: boolean;
  /** Follows the value in the tooltip. */
  detail?: string;
}

interface HeatmapProps {
  label: string;
  rows: string[];
  columns: string[];
  columnLabel?: string;
  cells: HeatCell[];
  scale: ColorScale;
  /** Writes each value in its cell, where there is room. */
  numbered?: boolean;
}

const WIDEST_CELL = 132;
const NUMBERED_FROM_WIDTH = 28;

export function Heatmap({
  label,
  rows,
  columns,
  columnLabel,
  cells,
  scale,
  numbered,
}: HeatmapProps): ReactNode {
  return (
    <>
      <Chart
        label={label}
        options={(palette, width) => {
          const { axis: rowAxis, ...left } = namedRows(rows, 0.35 * width);
          const cellWidth = Math.min(WIDEST_CELL, (width - left.marginLeft - 8) / columns.length);
          const spare = width - left.marginLeft - cellWidth * columns.length;
          const { axis: columnAxis, ...bottom } = namedColumns(
            columns,
            cellWidth * columns.length,
            columnLabel,
          );
          const cellHeight = Math.max(13, Math.min(cellWidth, 340 / rows.length, 34));
          const place = { x: "column", y: "row" };
          const ink = ({ value }: HeatCell): string =>
            strengthOn(scale, value) > 0.6 ? palette.paper : palette.ink;
          const title = ({ row, column, value, detail }: HeatCell): string =>
            [`${rows[row]}, ${columns[column]}`, formatNumber(value), detail].filter(Boolean).join("\n");
          return {
            ...left,
            ...bottom,
            marginTop: 4,
            marginLeft: left.marginLeft + spare / 2,
            marginRight: spare / 2,
            height: 4 + cellHeight * rows.length + bottom.marginBottom,
            color: { type: "identity" },
            marks: [
              rowAxis,
              columnAxis,
              cell(cells, {
                ...place,
                fill: ({ value }) => colorOf(scale, palette, value),
                title,
                tip: true,
              }),
              numbered && cellWidth >= NUMBERED_FROM_WIDTH
                ? text(cells, { ...place, text: ({ value }) => formatNumber(value), fill: ink })
                : null,
              dot(cells, { ...place, filter: ({ marked }) => marked, r: 2.5, fill: ink }),
            ],
          };
        }}
      />
      <ColorBar scale={scale} />
    </>
  );
}
