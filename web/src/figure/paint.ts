import { FONT_FAMILY, FONT_SIZE, type Shape } from "./shapes.ts";

export function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = pixels.width;
  canvas.height = pixels.height;
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** Replaces the canvas's content. `density` is its pixels per unit. */
export function paint(canvas: HTMLCanvasElement, shapes: Shape[], density: number): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.reset();
  context.scale(density, density);
  context.textBaseline = "middle";
  for (const shape of shapes) {
    if (shape.kind === "image") {
      const image = canvasOf(shape.pixels(density));
      context.globalAlpha = 1;
      // Shrinking without smoothing would drop whole rows of a matrix.
      context.imageSmoothingEnabled = image.width > Math.ceil(shape.width * density);
      context.drawImage(image, shape.x, shape.y, shape.width, shape.height);
    } else if (shape.kind === "text") {
      context.save();
      context.translate(shape.x, shape.y);
      context.rotate(((shape.rotate ?? 0) * Math.PI) / 180);
      context.globalAlpha = 1;
      context.font = `${shape.bold ? "bold " : ""}${FONT_SIZE}px ${FONT_FAMILY}`;
      context.textAlign = shape.anchor === "middle" ? "center" : (shape.anchor ?? "start");
      context.fillStyle = shape.fill;
      context.fillText(shape.text, 0, 0);
      context.restore();
    } else {
      paintOutline(context, shape);
    }
  }
}

function paintOutline(
  context: CanvasRenderingContext2D,
  shape: Exclude<Shape, { kind: "image" | "text" }>,
): void {
  const path = shape.kind === "path" ? new Path2D(shape.d) : undefined;
  context.beginPath();
  if (shape.kind === "dot") context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  if (shape.kind === "line") {
    context.moveTo(shape.from.x, shape.from.y);
    context.lineTo(shape.to.x, shape.to.y);
  }
  context.globalAlpha = shape.opacity ?? 1;
  if (shape.fill) {
    context.fillStyle = shape.fill;
    if (path) context.fill(path);
    else context.fill();
  }
  if (shape.stroke) {
    context.strokeStyle = shape.stroke;
    context.lineWidth = shape.strokeWidth ?? 1;
    if (path) context.stroke(path);
    else context.stroke();
  }
}
