import { axisX, axisY, type PlotOptions } from "@observablehq/plot";
import { max } from "d3";
import { fitText, textWidth } from "../../figure/shapes.ts";

const SLANT_DEGREES = 40;
const MOST_SLANTED_WIDTH = 130;

function widest(labels: string[]): number {
  return Math.ceil(max(labels, textWidth) ?? 0);
}

type Axis = Pick<PlotOptions, "x" | "y" | "marginLeft" | "marginBottom"> & { axis: ReturnType<typeof axisX> };

/** A y axis of names, at most `room` pixels wide. Marks give a row's position, since names may repeat. */
export function namedRows(labels: string[], room: number): Axis & { marginLeft: number } {
  const width = Math.min(room, widest(labels));
  return {
    marginLeft: width + 14,
    y: { type: "band", domain: [...labels.keys()], padding: 0.1 },
    axis: axisY({ label: null, tickSize: 0, tickFormat: (row: number) => fitText(labels[row], width) }),
  };
}

/** An x axis of names, slanted where they would touch in `room` pixels. Marks give a column's position. */
export function namedColumns(
  labels: string[],
  room: number,
  label: string | null = null,
): Axis & { marginBottom: number } {
  const isSlanted = (widest(labels) + 6) * labels.length > room;
  const width = isSlanted ? Math.min(MOST_SLANTED_WIDTH, widest(labels)) : room;
  const depth = isSlanted ? Math.ceil(width * Math.sin((SLANT_DEGREES * Math.PI) / 180)) : 0;
  const stride = Math.ceil((14 * labels.length) / room);
  return {
    marginBottom: depth + (label ? 38 : 24),
    x: { type: "band", domain: [...labels.keys()], padding: 0.1 },
    axis: axisX(
      [...labels.keys()].filter((column) => column % stride === 0),
      {
        label,
        tickSize: 3,
        tickRotate: isSlanted ? -SLANT_DEGREES : 0,
        tickFormat: (column: number) => fitText(labels[column], width),
      },
    ),
  };
}

/** A column of text to the right of `namedRows`. */
export function rowNotes(texts: string[], fill: string): { notes: Axis["axis"]; marginRight: number } {
  return {
    marginRight: widest(texts) + 16,
    notes: axisY({
      anchor: "right",
      label: null,
      tickSize: 0,
      fill,
      tickFormat: (row: number) => texts[row],
    }),
  };
}
