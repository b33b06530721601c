import { max, rgb } from "d3";
import { categoryColor, type Palette } from "../design/palette.ts";
import { rampOf, stepOn } from "../figure/scale.ts";
import { fitText, rectangle, type Shape, textWidth } from "../figure/shapes.ts";
import type { Focus } from "./focus.ts";
import type { Region } from "./graph.ts";
import type { Point } from "./layout.ts";
import type { EdgeStyle } from "./marks.ts";
import { type Block, networkBlocks } from "./regions.ts";

const MAX_SIDE = 620;
const STRIP = 5;
const MARGIN = STRIP + 3;
const LABEL_SPACING = 11;
/** Narrower matrices have no room for the networks' names. */
const NAMED_FROM_WIDTH = 300;

export interface MatrixLayout {
  width: number;
  height: number;
  left: number;
  side: number;
  cell: number;
  blocks: Block[];
  /** The region in each row. */
  order: number[];
}

export function matrixLayout(regions: Region[], available: number): MatrixLayout {
  const blocks = networkBlocks(regions);
  const longest = max(blocks, ({ name }) => textWidth(name)) ?? 0;
  const named = available >= NAMED_FROM_WIDTH && blocks.length > 1;
  const left = MARGIN + (named ? Math.ceil(Math.min(available * 0.26, longest + 5)) : 0);
  const side = Math.min(MAX_SIDE, available - left - 1);
  const order = blocks.flatMap((block) => block.members);
  return {
    width: left + side + 1,
    height: MARGIN + side + 1,
    left,
    side,
    cell: side / order.length,
    blocks,
    order,
  };
}

/** The regions of the row and the column under the pointer. */
export function cellAt({ left, cell, order }: MatrixLayout, { x, y }: Point): [number, number] | null {
  const row = order[Math.floor((y - MARGIN) / cell)];
  const column = order[Math.floor((x - left) / cell)];
  if (row === undefined) return null;
  return [row, column ?? row];
}

/** Reads the same in memory as ImageData's red, green, blue and alpha bytes. */
function pixelOf(color: string, opacity = 1): number {
  const { r, g, b } = rgb(color);
  return new Uint32Array(Uint8Array.of(r, g, b, 255 * opacity).buffer)[0];
}

/** The threshold empties only the upper triangle, so that what it hides can still be seen below. */
export function cellShapes(layout: MatrixLayout, style: EdgeStyle, palette: Palette): Shape[] {
  const { order, left, side } = layout;
  const { graph, scale } = style;
  const threshold = Math.fround(style.threshold ?? 0);
  const pixels = (): ImageData => {
    const size = order.length;
    const image = new ImageData(size, size);
    const cells = new Uint32Array(image.data.buffer);
    const ramp = Uint32Array.from(rampOf(scale, palette), (color) => pixelOf(color));
    const missing = pixelOf(palette.missing);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < row; column++) {
        const weight = graph.matrix[order[row] * size + order[column]];
        if (weight === 0) continue;
        const pixel = Number.isNaN(weight) ? missing : ramp[stepOn(scale, weight)];
        cells[row * size + column] = pixel;
        if (!(Math.abs(weight) < threshold)) cells[column * size + row] = pixel;
      }
    }
    return image;
  };
  return [{ kind: "image", x: left, y: MARGIN, width: side, height: side, pixels }];
}

/** The coloured strips, the lines between networks and as many names as fit, largest network first. */
export function frameShapes({ blocks, left, side, cell }: MatrixLayout, palette: Palette): Shape[] {
  const shapes: Shape[] = [{ kind: "path", d: rectangle(left, MARGIN, side, side), stroke: palette.rule }];
  const names: { name: string; y: number; span: number }[] = [];
  let start = 0;
  for (const { name, color, members } of blocks) {
    const span = members.length * cell;
    const fill = categoryColor(palette, color);
    const dividers = `M${left + start},${MARGIN}v${side}M${left},${MARGIN + start}h${side}`;
    shapes.push(
      { kind: "path", d: rectangle(left + start, 0, span, STRIP), fill },
      { kind: "path", d: rectangle(left - MARGIN, MARGIN + start, STRIP, span), fill },
      { kind: "path", d: dividers, stroke: palette.muted, strokeWidth: 0.5, opacity: 0.45 },
    );
    names.push({ name, y: Math.min(MARGIN + start + span / 2, MARGIN + side - 5), span });
    start += span;
  }
  if (left === MARGIN) return shapes;
  const taken: number[] = [];
  for (const { name, y } of names.sort((a, b) => b.span - a.span)) {
    if (taken.some((other) => Math.abs(other - y) < LABEL_SPACING)) continue;
    taken.push(y);
    const x = left - MARGIN - 4;
    shapes.push({ kind: "text", x, y, text: fitText(name, x), fill: palette.ink, anchor: "end" });
  }
  return shapes;
}

/** Fades every cell whose row and column are both out of focus. */
function veilShape({ order, left, side }: MatrixLayout, { regions }: Focus, palette: Palette): Shape {
  const pixels = (): ImageData => {
    const veil = pixelOf(palette.paper, 0.8);
    const wanted = new Set(regions);
    const line = Uint32Array.from(order, (region) => (wanted.has(region) ? 0 : veil));
    const image = new ImageData(order.length, order.length);
    const cells = new Uint32Array(image.data.buffer);
    for (let row = 0; row < order.length; row++) if (line[row]) cells.set(line, row * order.length);
    return image;
  };
  return { kind: "image", x: left, y: MARGIN, width: side, height: side, pixels };
}

/** The cells in focus keep their true colours: a few rows are framed, and many are shown by fading the rest. */
export function focusShapes(layout: MatrixLayout, focus: Focus, palette: Palette): Shape[] {
  if (focus.regions.length > 2) return [veilShape(layout, focus, palette)];
  const { order, left, side, cell } = layout;
  const offsets = focus.regions.map((region) => order.indexOf(region) * cell);
  const frames = offsets.map(
    (at) =>
      rectangle(left, MARGIN + at - 0.5, side, cell + 1) + rectangle(left + at - 0.5, MARGIN, cell + 1, side),
  );
  const shapes: Shape[] = [{ kind: "path", d: frames.join(""), stroke: palette.accent, opacity: 0.7 }];
  for (const [row, column] of focus.isEdge ? [offsets, offsets.toReversed()] : []) {
    const centre = { x: left + column + cell / 2, y: MARGIN + row + cell / 2 };
    shapes.push({ kind: "dot", ...centre, radius: cell / 2 + 4, stroke: palette.ink, strokeWidth: 1.25 });
  }
  return shapes;
}
