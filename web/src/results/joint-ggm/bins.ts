import { bisectLeft, pairs } from "d3";

/** A round step that gives a drag from fifty to five hundred stops: a tenth of a year for adolescents. */
export function stepFor([low, high]: [number, number]): number {
  return 10 ** Math.floor(Math.log10((high - low) / 50));
}

/** Moves one edge to the step nearest `wanted` that lies within `domain` and between its neighbours. */
export function moveEdge(edges: number[], index: number, wanted: number, domain: [number, number]): number[] {
  const step = stepFor(domain);
  const lowest = index > 0 ? edges[index - 1] + step : domain[0];
  const highest = index < edges.length - 1 ? edges[index + 1] - step : domain[1];
  if (lowest > highest) return edges;
  const moved = Math.max(lowest, Math.min(highest, Math.round(wanted / step) * step));
  // Rounding drops the binary dust that would otherwise reach the groups' labels.
  return edges.with(index, Number(moved.toPrecision(12)));
}

/** A bin has its lower edge and not its upper one. The values are float32, so the edges are compared as such. */
export function countsIn(sorted: Float32Array, edges: number[]): number[] {
  const below = edges.map((edge) => bisectLeft(sorted, Math.fround(edge)));
  return pairs(below, (from, to) => to - from);
}

/** Null unless the text is two or more rising numbers. */
export function parseEdges(text: string): number[] | null {
  const edges = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  const isRising = pairs(edges).every(([lower, upper]) => lower < upper);
  return edges.length >= 2 && edges.every(Number.isFinite) && isRising ? edges : null;
}
