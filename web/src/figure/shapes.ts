import type { Palette } from "../design/palette.ts";

/** A drawing is a list of shapes, which the screen paints on a canvas and an export writes as SVG. */
export type Shape = PathShape | LineShape | DotShape | TextShape | ImageShape;

interface Paint {
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
}

interface PathShape extends Paint {
  kind: "path";
  d: string;
}

/** Quicker than a path, whose text must be written and parsed. */
interface LineShape extends Paint {
  kind: "line";
  from: { x: number; y: number };
  to: { x: number; y: number };
}

interface DotShape extends Paint {
  kind: "dot";
  x: number;
  y: number;
  radius: number;
}

interface TextShape {
  kind: "text";
  x: number;
  /** The middle of the line. */
  y: number;
  text: string;
  fill: string;
  anchor?: "start" | "middle" | "end";
  /** Degrees clockwise. */
  rotate?: number;
  bold?: boolean;
}

export interface ImageShape {
  kind: "image";
  x: number;
  y: number;
  width: number;
  height: number;
  /** Called with the pixels wanted per unit, and free to ignore that. Its pixels are never smoothed. */
  pixels(density: number): ImageData;
}

export interface Layer {
  /** Names the group in the exported SVG. */
  name: string;
  /** Repainted only when this function changes, so memoise it. */
  shapes: (palette: Palette) => Shape[];
  opacity?: number;
}

/** What journals ask for, and what every SVG editor has. */
export const FONT_FAMILY = "Helvetica, Arial, sans-serif";
export const FONT_SIZE = 11;

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x},${y}h${width}v${height}h${-width}Z`;
}

let ruler: CanvasRenderingContext2D | null = null;

export function textWidth(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `${FONT_SIZE}px ${FONT_FAMILY}`;
  return ruler.measureText(text).width;
}

/** The text, cut with an ellipsis to fit `width`. A short last word stays, as it often tells names apart. */
export function fitText(text: string, width: number): string {
  let fitted = text;
  const ending = (width > 80 && / (\S{1,5})$/.exec(text)?.[0]) || "";
  for (let length = text.length - ending.length - 1; length > 0 && textWidth(fitted) > width; length--) {
    fitted = `${text.slice(0, length).trimEnd()}…${ending}`;
  }
  return fitted;
}
