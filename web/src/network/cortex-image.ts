import { rgb } from "d3";
import type { Camera } from "./camera.ts";

export interface Mesh {
  vertices: number[];
  triangles: number[];
}

/** Pixel positions, depth, and how much ink each vertex takes: none where it faces the viewer. */
function project(
  { vertices, triangles }: Mesh,
  camera: Camera,
  width: number,
  height: number,
  zoom: number,
): {
  points: Float32Array;
  shade: Float32Array;
} {
  const points = new Float32Array(vertices.length);
  for (let v = 0; v < vertices.length; v += 3) {
    const [right, up, near] = camera(vertices[v], vertices[v + 1], vertices[v + 2]);
    points[v] = width / 2 + right * zoom;
    points[v + 1] = height / 2 - up * zoom;
    points[v + 2] = near * zoom;
  }
  const normals = new Float32Array(vertices.length);
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = [3 * triangles[t], 3 * triangles[t + 1], 3 * triangles[t + 2]];
    for (let axis = 0; axis < 3; axis++) {
      const [p, q] = [(axis + 1) % 3, (axis + 2) % 3];
      const part =
        (points[b + p] - points[a + p]) * (points[c + q] - points[a + q]) -
        (points[b + q] - points[a + q]) * (points[c + p] - points[a + p]);
      normals[a + axis] += part;
      normals[b + axis] += part;
      normals[c + axis] += part;
    }
  }
  const shade = new Float32Array(vertices.length / 3).map((_, v) => {
    const facing = normals[3 * v + 2] / Math.hypot(normals[3 * v], normals[3 * v + 1], normals[3 * v + 2]);
    return 0.05 + 0.4 * (1 - Math.abs(facing)) ** 1.4;
  });
  return { points, shade };
}

/**
 * The cortex's nearest surface as translucent ink. It is rasterised here rather than with WebGL, which remote
 * desktops often lack, and so that an export can ask for any resolution. `zoom` is pixels per millimetre.
 */
export function cortexImage(
  mesh: Mesh,
  camera: Camera,
  { width, height, zoom, ink }: { width: number; height: number; zoom: number; ink: string },
): ImageData {
  const { points, shade } = project(mesh, camera, width, height, zoom);
  const image = new ImageData(width, height);
  const { r, g, b: blue } = rgb(ink);
  new Uint32Array(image.data.buffer).fill(new Uint32Array(Uint8Array.of(r, g, blue, 0).buffer)[0]);
  const depths = new Float32Array(width * height).fill(-Infinity);
  const { triangles } = mesh;
  for (let t = 0; t < triangles.length; t += 3) {
    const a = triangles[t];
    const b = triangles[t + 1];
    const c = triangles[t + 2];
    const [ax, ay] = [points[3 * a], points[3 * a + 1]];
    const [bx, by] = [points[3 * b] - ax, points[3 * b + 1] - ay];
    const [cx, cy] = [points[3 * c] - ax, points[3 * c + 1] - ay];
    const area = bx * cy - by * cx;
    // With y pointing down, a triangle that faces the viewer has a negative area.
    if (area >= 0) continue;
    const right = Math.min(width - 1, ax + Math.max(0, bx, cx));
    const bottom = Math.min(height - 1, ay + Math.max(0, by, cy));
    for (let y = Math.max(0, Math.ceil(ay + Math.min(0, by, cy))); y <= bottom; y++) {
      for (let x = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx))); x <= right; x++) {
        const ofB = ((x - ax) * cy - (y - ay) * cx) / area;
        const ofC = (bx * (y - ay) - by * (x - ax)) / area;
        const ofA = 1 - ofB - ofC;
        if (ofA < 0 || ofB < 0 || ofC < 0) continue;
        const depth = ofA * points[3 * a + 2] + ofB * points[3 * b + 2] + ofC * points[3 * c + 2];
        const pixel = y * width + x;
        if (depth <= depths[pixel]) continue;
        depths[pixel] = depth;
        image.data[4 * pixel + 3] = 255 * (ofA * shade[a] + ofB * shade[b] + ofC * shade[c]);
      }
    }
  }
  return image;
}
