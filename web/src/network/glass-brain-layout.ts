import { max, sum } from "d3";
import type { Shape } from "../figure/shapes.ts";
import type { Region } from "./graph.ts";
import type { Layout, Point } from "./layout.ts";
import { type Outline, outlineShapes } from "./outlines.ts";
import { isLocated, sideOf } from "./regions.ts";

interface Projection {
  outline: Outline;
  /** The MNI axes that run across and up the page. */
  across: "x" | "y";
  up: "y" | "z";
  /** The millimetres at the view's left and right edges, and at its bottom and top. */
  span: [number, number];
  rise: [number, number];
  /** A side view shows one hemisphere and the midline. */
  side?: number;
  /** The marks in the top left and top right corners. */
  marks: [string, string];
}

const LATERAL = { outline: "side", across: "y", up: "z", rise: [-76, 86] as [number, number] } as const;

/** Neurological convention: from above and from behind, the left hemisphere is on the left. */
const PROJECTIONS = {
  left: { ...LATERAL, span: [83, -113], side: -1, marks: ["L", ""] },
  top: { outline: "top", across: "x", up: "y", span: [-79, 79], rise: [-111, 79], marks: ["L", "R"] },
  back: { outline: "back", across: "x", up: "z", span: [-79, 79], rise: [-76, 86], marks: ["L", "R"] },
  right: { ...LATERAL, span: [-113, 83], side: 1, marks: ["", "R"] },
} satisfies Record<string, Projection>;

export type BrainSide = keyof typeof PROJECTIONS;

const MAX_PIXELS_PER_MM = 2;

const widthOf = ({ span }: Projection): number => Math.abs(span[1] - span[0]);
const heightOf = ({ rise }: Projection): number => rise[1] - rise[0];

/** The views in one row, or four of them in two rows where one would make them too small. */
export function glassBrainLayout(regions: Region[], views: BrainSide[], available: number): Layout {
  const stacked = views.length === 4 && available < 760;
  const rows = (
    stacked
      ? [
          [views[0], views[3]],
          [views[1], views[2]],
        ]
      : [views]
  ).map((row) => row.map((name): Projection => PROJECTIONS[name]));
  const widest = max(rows, (row) => sum(row, widthOf)) as number;
  const zoom = Math.min(MAX_PIXELS_PER_MM, available / widest);
  const width = Math.floor(widest * zoom);
  const frames: { view: Projection; place: (u: number, v: number) => Point }[] = [];
  let top = 0;
  for (const row of rows) {
    const rowHeight = (max(row, heightOf) as number) * zoom;
    const gap = (width - sum(row, widthOf) * zoom) / row.length;
    let left = gap / 2;
    for (const view of row) {
      const origin = { x: left, y: top + (rowHeight - heightOf(view) * zoom) / 2 };
      const direction = Math.sign(view.span[1] - view.span[0]);
      frames.push({
        view,
        place: (u, v) => ({
          x: origin.x + (u - view.span[0]) * direction * zoom,
          y: origin.y + (view.rise[1] - v) * zoom,
        }),
      });
      left += widthOf(view) * zoom + gap;
    }
    top += rowHeight;
  }
  return {
    width,
    height: Math.ceil(top),
    nodeRadius: Math.max(1.6, zoom * (regions.length > 200 ? 1.7 : 2.2)),
    planes: frames.map(({ view, place }) => ({
      points: regions.map((region) =>
        isLocated(region) && sideOf(region) * (view.side ?? 0) >= 0
          ? place(region[view.across], region[view.up])
          : null,
      ),
    })),
    backdrop: (palette) =>
      frames.flatMap(({ view, place }) => [
        ...outlineShapes(view.outline, place, palette),
        ...view.marks.flatMap((text, corner): Shape[] => {
          const { x, y } = place(view.span[corner], view.rise[1]);
          const inset = (corner === 0 ? 1 : -1) * 14 * zoom;
          const mark = { x: x + inset, y: y + 6 + 8 * zoom, text, fill: palette.muted, bold: true };
          return text ? [{ kind: "text", anchor: "middle", ...mark }] : [];
        }),
      ]),
  };
}
