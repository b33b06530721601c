import type { Sheet } from "./panels.ts";
import { DOTS_PER_UNIT } from "./print.ts";

/** The signature and the IHDR chunk, which every PNG starts with. */
const HEADER_BYTES = 33;

/** A whole pHYs chunk, with its checksum, that declares 11,811 pixels per metre. Canvases write none. */
const AT_300_DPI = Uint8Array.from([
  0, 0, 0, 9, 0x70, 0x48, 0x59, 0x73, 0, 0, 0x2e, 0x23, 0, 0, 0x2e, 0x23, 1, 0x78, 0xa5, 0x3f, 0x76,
]);

export async function sheetToPng({ svg, width, height }: Sheet): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.round(width * DOTS_PER_UNIT), Math.round(height * DOTS_PER_UNIT));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob({ type: "image/png" });
  return new Blob([png.slice(0, HEADER_BYTES), AT_300_DPI, png.slice(HEADER_BYTES)], { type: png.type });
}
