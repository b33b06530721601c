import { pairEnds } from "./triangle.ts";

/** MNI millimetres. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** The straight-line length of every pair, in triangle order. */
export function pairDistances(points: readonly Point[]): Float64Array {
  const { source, target } = pairEnds(points.length);
  return Float64Array.from(source, (from, pair) => distanceBetween(points[from], points[target[pair]]));
}
