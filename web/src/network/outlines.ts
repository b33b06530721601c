import type { Palette } from "../design/palette.ts";
import type { Shape } from "../figure/shapes.ts";
import type { Point } from "./layout.ts";
import outlines from "./shapes/outlines.data.json";

/** An SVG path command with its points, in MNI millimetres. */
type Command = [string, ...[number, number][]];

/** `side` spans MNI y and z, `back` x and z, and `top` x and y. */
export type Outline = keyof typeof outlines;

export function outlineShapes(
  name: Outline,
  place: (u: number, v: number) => Point,
  palette: Palette,
): Shape[] {
  const trace = (commands: unknown): string =>
    (commands as Command[])
      .map(([letter, ...points]) => {
        const placed = points.map(([u, v]) => place(u, v));
        return letter + placed.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
      })
      .join("");
  return [
    { kind: "path", d: trace(outlines[name].sulci), stroke: palette.rule, strokeWidth: 0.7 },
    { kind: "path", d: trace(outlines[name].contour), stroke: palette.muted, strokeWidth: 1 },
  ];
}
