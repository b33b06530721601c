import { curveBundle, line, max } from "d3";
import { categoryColor } from "../design/palette.ts";
import { fitText, type Shape, textWidth } from "../figure/shapes.ts";
import type { Region } from "./graph.ts";
import type { Layout, Point } from "./layout.ts";
import { type Block, networkBlocks, sideOf } from "./regions.ts";

const MAX_WIDTH = 720;
const LABEL_SPACING = 12;

/** How far from the centre an edge is drawn through its network's and its hemisphere's waypoint. */
const NETWORK_DEPTH = 0.62;
const HEMISPHERE_DEPTH = 0.12;

interface Arc extends Block {
  /** Radians clockwise from the top. */
  from: number;
  to: number;
}

/** Each hemisphere runs down its own side, so that matching networks face each other. */
function arcsOf(regions: Region[]): Arc[] {
  const blocks = networkBlocks(regions);
  const half = (isLeft: boolean): Block[] =>
    blocks
      .map((block) => ({ ...block, members: block.members.filter((i) => sideOf(regions[i]) < 0 === isLeft) }))
      .filter((block) => block.members.length > 0);
  const halves = [half(false), half(true)];
  const gap = Math.max(0.6, regions.length / 160);
  const step = (2 * Math.PI) / (regions.length + gap * (halves.flat().length + 4));
  return halves.flatMap((side, isLeft) => {
    const direction = isLeft ? -step : step;
    let slot = 1.5 * gap;
    return side.map((block) => {
      const from = slot * direction;
      slot += block.members.length + gap;
      return { ...block, from, to: (slot - gap) * direction };
    });
  });
}

const bundled = line<Point>(
  (point) => point.x,
  (point) => point.y,
)
  .curve(curveBundle.beta(0.8))
  .digits(1);

export function circleLayout(regions: Region[], available: number): Layout {
  const width = Math.min(available, MAX_WIDTH);
  const arcs = arcsOf(regions);
  const labelRoom = Math.min(width * 0.2, max(arcs, ({ name }) => textWidth(name)) ?? 0);
  const radius = width / 2 - labelRoom - 20;
  const height = Math.ceil(2 * radius + 76);
  const at = (angle: number, distance: number): Point => ({
    x: width / 2 + distance * Math.sin(angle),
    y: height / 2 - distance * Math.cos(angle),
  });
  const points: Point[] = [];
  const arcOf: Arc[] = [];
  for (const block of arcs) {
    block.members.forEach((region, i) => {
      points[region] = at(block.from + ((block.to - block.from) * (i + 0.5)) / block.members.length, radius);
      arcOf[region] = block;
    });
  }
  const middle = ({ from, to }: Arc): number => (from + to) / 2;
  const routes = new Map<number, string>();

  function waypoints(a: Arc, b: Arc): Point[] {
    const [first, last] = [a, b].map((block) => at(middle(block), radius * NETWORK_DEPTH));
    if (a === b) return [first];
    const sides = new Set([Math.sign(a.from), Math.sign(b.from)]);
    const inner = [...sides].map((side) => at((side * Math.PI) / 2, radius * HEMISPHERE_DEPTH));
    return [first, ...(sides.size > 1 ? inner : []), last];
  }

  function route(source: number, target: number): string {
    const key = source * regions.length + target;
    const path =
      routes.get(key) ??
      (bundled([points[source], ...waypoints(arcOf[source], arcOf[target]), points[target]]) as string);
    routes.set(key, path);
    return path;
  }

  /** Names are level, and pushed apart down each side where small networks would make them collide. */
  function labels(side: number, fill: string): Shape[] {
    const own = arcs.filter((block) => Math.sign(block.from) === side);
    const places = own.map((block) => at(middle(block), radius + 18));
    const equator = places.findIndex(({ y }) => y > height / 2);
    const pivot = equator < 0 ? places.length - 1 : equator;
    for (let i = pivot + 1; i < places.length; i++) {
      places[i].y = Math.max(places[i].y, places[i - 1].y + LABEL_SPACING);
    }
    for (let i = pivot - 1; i >= 0; i--) places[i].y = Math.min(places[i].y, places[i + 1].y - LABEL_SPACING);
    return own.flatMap(({ name }, i): Shape[] => {
      const { x, y } = places[i];
      const text = fitText(name, side > 0 ? width - x : x);
      return y < 5 || y > height - 5
        ? []
        : [{ kind: "text", x, y, text, fill, anchor: side > 0 ? "start" : "end" }];
    });
  }

  const band = ({ from, to }: Arc): string => {
    const [start, end] = [at(from, radius + 8), at(to, radius + 8)];
    const flags = `${Number(Math.abs(to - from) > Math.PI)},${Number(to > from)}`;
    return `M${start.x},${start.y}A${radius + 8},${radius + 8} 0 ${flags} ${end.x},${end.y}`;
  };
  const hasSides = regions.some((region) => sideOf(region) < 0);
  return {
    width,
    height,
    nodeRadius: Math.max(1.2, Math.min(3.5, (2.6 * radius) / regions.length)),
    planes: [{ points, route }],
    backdrop: (palette) => [
      ...arcs.map((block): Shape => {
        return { kind: "path", d: band(block), stroke: categoryColor(palette, block.color), strokeWidth: 5 };
      }),
      ...labels(1, palette.ink),
      ...labels(-1, palette.ink),
      ...(hasSides ? ["L", "R"] : []).map((text, i): Shape => {
        return {
          kind: "text",
          x: i ? width - 10 : 10,
          y: 10,
          text,
          fill: palette.muted,
          anchor: "middle",
          bold: true,
        };
      }),
    ],
  };
}
