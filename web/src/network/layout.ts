import type { Palette } from "../design/palette.ts";
import type { Shape } from "../figure/shapes.ts";

export interface Point {
  x: number;
  y: number;
}

/** Where a node-link view puts things. A region appears once on each plane that shows it. */
export interface Layout {
  width: number;
  height: number;
  nodeRadius: number;
  planes: Plane[];
  backdrop: (palette: Palette) => Shape[];
}

export interface Plane {
  /** By region, with null for those that this plane leaves out. */
  points: (Point | null)[];
  /** The path of an edge, where it is not a straight line. */
  route?: (source: number, target: number) => string;
}

/** The region nearest to the pointer, if one is within reach. */
export function regionAt({ planes, nodeRadius }: Layout, pointer: Point): number | null {
  let nearest: number | null = null;
  let shortest = nodeRadius + 9;
  for (const { points } of planes) {
    points.forEach((point, region) => {
      const distance = point ? Math.hypot(point.x - pointer.x, point.y - pointer.y) : Infinity;
      if (distance < shortest) [nearest, shortest] = [region, distance];
    });
  }
  return nearest;
}

export function pointerIn(event: { currentTarget: Element; clientX: number; clientY: number }): Point {
  const box = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}
