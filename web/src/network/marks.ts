import { categoryColor, type Palette } from "../design/palette.ts";
import { type ColorScale, colorOf, strengthOn } from "../figure/scale.ts";
import type { Shape } from "../figure/shapes.ts";
import type { Focus } from "./focus.ts";
import { countPassing, type Graph, type Region } from "./graph.ts";
import type { Plane } from "./layout.ts";
import { networkOf, networksOf } from "./regions.ts";

/** More lines than this hide each other. The matrix always shows every edge. */
export const MAX_LINES = 1000;

export interface EdgeStyle {
  graph: Graph;
  scale: ColorScale;
  /** Hides edges whose absolute weight is lower. */
  threshold?: number;
}

/** One value per region, shown as the colour and size of its dot. */
export interface NodeValues {
  values: ArrayLike<number>;
  scale: ColorScale;
}

interface Line {
  source: number;
  target: number;
  weight: number;
}

/** The edges to draw, strongest first: all that pass the threshold, or those of them in focus. */
export function linesOf({ graph, threshold = 0 }: EdgeStyle, focus?: Focus): Line[] {
  if (focus?.isEdge) {
    const [source, target] = focus.regions;
    const weight = graph.matrix[source * graph.regions.length + target];
    return Math.abs(weight) > 0 ? [{ source, target, weight }] : [];
  }
  const wanted = new Uint8Array(graph.regions.length).fill(focus ? 0 : 1);
  for (const region of focus?.regions ?? []) wanted[region] = 1;
  const lines: Line[] = [];
  const passing = countPassing(graph, threshold);
  for (let edge = 0; edge < passing && lines.length < MAX_LINES; edge++) {
    const source = graph.source[edge];
    const target = graph.target[edge];
    if (wanted[source] || wanted[target]) lines.push({ source, target, weight: graph.weight[edge] });
  }
  return lines;
}

/** Few lines are drawn bold. Many are hairlines, which also paint ten times faster. */
export function lineShapes(lines: Line[], plane: Plane, scale: ColorScale, palette: Palette): Shape[] {
  const boldness = lines.length <= 30 ? 2.4 : lines.length <= 120 ? 1.7 : 1;
  const shapes: Shape[] = [];
  for (const { source, target, weight } of lines.toReversed()) {
    const from = plane.points[source];
    const to = plane.points[target];
    if (!from || !to) continue;
    const paint = {
      stroke: colorOf(scale, palette, weight),
      strokeWidth: boldness * (0.6 + 0.4 * strengthOn(scale, weight)),
      opacity: lines.length > 400 ? 0.7 : 0.9,
    };
    shapes.push(
      plane.route
        ? { kind: "path", d: plane.route(source, target), ...paint }
        : { kind: "line", from, to, ...paint },
    );
  }
  return shapes;
}

export interface Dot {
  region: number;
  fill: string;
  radius: number;
}

/** Without values, a region has its network's colour, and shrinks where no drawn edge reaches it. */
export function dotsOf(
  regions: Region[],
  lines: Line[],
  nodes: NodeValues | undefined,
  radius: number,
  palette: Palette,
): Dot[] {
  const networks = networksOf(regions);
  const reached = new Set(lines.flatMap((line) => [line.source, line.target]));
  return regions.map((details, region) => {
    if (!nodes) {
      const fill = categoryColor(palette, networks.indexOf(networkOf(details)));
      return { region, fill, radius: reached.has(region) ? radius : 0.55 * radius };
    }
    const value = nodes.values[region];
    const strength = strengthOn(nodes.scale, value) || 0;
    return { region, fill: colorOf(nodes.scale, palette, value), radius: radius * (0.7 + 1.1 * strength) };
  });
}

/** The largest go on top. */
export function dotShapes(dots: Dot[], planes: Plane[], stroke?: string, strokeWidth = 0.5): Shape[] {
  const ordered = dots.toSorted((a, b) => a.radius - b.radius);
  return planes.flatMap(({ points }) =>
    ordered.flatMap(({ region, fill, radius }): Shape[] => {
      const point = points[region];
      return point ? [{ kind: "dot", x: point.x, y: point.y, radius, fill, stroke, strokeWidth }] : [];
    }),
  );
}
