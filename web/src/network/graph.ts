import { shortFloat32 } from "@commissure/formats/writers/float32";
import { bisector } from "d3";

export interface Region {
  label: string;
  /** MNI millimetres. */
  x: number | null;
  y: number | null;
  z: number | null;
  /** "left" or "right", in either case. */
  hemisphere: string | null;
  network: string | null;
}

export interface Edges {
  source: ArrayLike<number>;
  target: ArrayLike<number>;
  weight: ArrayLike<number>;
}

/** What every network view draws. Its edges run from the strongest to the weakest, by absolute weight. */
export interface Graph extends Edges {
  /** In atlas order: an edge's ends are positions in this list. */
  regions: Region[];
  /** Regions × regions by rows, with 0 where there is no edge and NaN where the value is missing. */
  matrix: Float32Array;
}

/** From a strict upper triangle by rows, the form in which the API packs a matrix. */
export function graphFromTriangle(regions: Region[], triangle: ArrayLike<number>): Graph {
  const size = regions.length;
  if (triangle.length !== (size * (size - 1)) / 2) {
    throw new Error(`${triangle.length} values are not the pairs of ${size} regions.`);
  }
  const source = new Int32Array(triangle.length);
  const target = new Int32Array(triangle.length);
  for (let i = 0, pair = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, pair++) {
      source[pair] = i;
      target[pair] = j;
    }
  }
  return graphFromEdges(regions, { source, target, weight: triangle });
}

export function graphFromEdges(regions: Region[], { source, target, weight }: Edges): Graph {
  const size = regions.length;
  const matrix = new Float32Array(size * size);
  const present: number[] = [];
  for (let edge = 0; edge < weight.length; edge++) {
    if (source[edge] === target[edge]) continue;
    matrix[source[edge] * size + target[edge]] = weight[edge];
    matrix[target[edge] * size + source[edge]] = weight[edge];
    if (Math.abs(weight[edge]) > 0) present.push(edge);
  }
  const order = Int32Array.from(present.sort((a, b) => Math.abs(weight[b]) - Math.abs(weight[a])));
  return {
    regions,
    matrix,
    source: order.map((edge) => source[edge]),
    target: order.map((edge) => target[edge]),
    weight: new Float32Array(order.length).map((_, rank) => weight[order[rank]]),
  };
}

const byFallingSize = bisector((weight: number, threshold: number) => threshold - Math.abs(weight));

/** How many edges have an absolute weight of at least `threshold`. They are the graph's first. */
export function countPassing(graph: Graph, threshold: number): number {
  return byFallingSize.right(graph.weight, Math.fround(threshold));
}

/** The threshold that keeps the `count` strongest edges and any that tie with them, in few digits. */
export function thresholdKeeping(graph: Graph, count: number): number {
  if (count >= graph.weight.length) return 0;
  const weakest = Math.abs(graph.weight[Math.max(1, count) - 1]);
  const kept = countPassing(graph, weakest);
  // A caption can then state the threshold exactly, and typing it gives the same edges.
  for (let digits = 2; digits < 8; digits++) {
    const unit = 10 ** (Math.floor(Math.log10(weakest)) + 1 - digits);
    const short = Number((Math.floor(weakest / unit) * unit).toPrecision(digits));
    if (countPassing(graph, short) === kept) return short;
  }
  return shortFloat32(weakest);
}

/** One row per edge that passes the threshold, for a figure's data. */
export function edgeRows(graph: Graph, threshold = 0): { source: string; target: string; weight: number }[] {
  return Array.from({ length: countPassing(graph, threshold) }, (_, edge) => ({
    source: graph.regions[graph.source[edge]].label,
    target: graph.regions[graph.target[edge]].label,
    weight: shortFloat32(graph.weight[edge]),
  }));
}
