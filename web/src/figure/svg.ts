import { LIGHT } from "../design/palette.ts";
import { canvasOf } from "./paint.ts";
import { DOTS_PER_UNIT } from "./print.ts";
import { FONT_FAMILY, FONT_SIZE, type ImageShape, type Layer, type Shape } from "./shapes.ts";

type Attributes = Record<string, string | number | undefined>;

/** Built as DOM nodes, so that a user's labels can only ever be text. */
export function svgElement(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(name, String(typeof value === "number" ? Number(value.toFixed(2)) : value));
  }
  element.append(...children);
  return element;
}

export function layersToSvg(layers: Layer[]): SVGElement {
  const drawing = svgElement("g", { "font-family": FONT_FAMILY, "font-size": FONT_SIZE });
  for (const { name, opacity, shapes } of layers) {
    const group = drawing.appendChild(svgElement("g", { class: name, opacity }));
    for (const shape of shapes(LIGHT)) group.append(shapeToSvg(shape));
  }
  return drawing;
}

function shapeToSvg(shape: Shape): SVGElement {
  if (shape.kind === "image") return imageToSvg(shape);
  if (shape.kind === "text") {
    const attributes = {
      transform: `translate(${shape.x.toFixed(2)},${shape.y.toFixed(2)}) rotate(${shape.rotate ?? 0})`,
      // Illustrator ignores dominant-baseline.
      y: 0.35 * FONT_SIZE,
      fill: shape.fill,
      "text-anchor": shape.anchor,
      "font-weight": shape.bold ? "bold" : undefined,
    };
    return svgElement("text", attributes, shape.text);
  }
  const { fill = "none", stroke, strokeWidth, opacity } = shape;
  const paint = { fill, stroke, "stroke-width": strokeWidth, opacity };
  if (shape.kind === "line") {
    return svgElement("line", {
      x1: shape.from.x,
      y1: shape.from.y,
      x2: shape.to.x,
      y2: shape.to.y,
      ...paint,
    });
  }
  return shape.kind === "path"
    ? svgElement("path", { d: shape.d, ...paint })
    : svgElement("circle", { cx: shape.x, cy: shape.y, r: shape.radius, ...paint });
}

/** Editors blur small images whatever the SVG asks, so each pixel is first enlarged to a block. */
function imageToSvg({ x, y, width, height, pixels }: ImageShape): SVGElement {
  const source = canvasOf(pixels(DOTS_PER_UNIT));
  const block = Math.ceil(Math.floor(width * DOTS_PER_UNIT) / source.width);
  const enlarged = new OffscreenCanvas(source.width * block, source.height * block);
  const context = enlarged.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(source, 0, 0, enlarged.width, enlarged.height);
  const url = canvasOf(context.getImageData(0, 0, enlarged.width, enlarged.height)).toDataURL();
  const image = svgElement("image", { x, y, width, height, preserveAspectRatio: "none" });
  image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", url);
  return image;
}
