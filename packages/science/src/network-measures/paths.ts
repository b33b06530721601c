import type { FloatArray } from "../connectome/triangle.ts";
import { type Allocate, floats, kernels, roundUp, view, withArena } from "../kernels/runtime.ts";
import { type Graph, relativeCubeRoots } from "./graph.ts";

/** An edge's length is the inverse of its weight. assembly/paths.ts describes the arguments. */
export interface PathKernels {
  distances32(matrix: number, size: number, stride: number, pivots: number): void;
  distances64(matrix: number, size: number, stride: number, pivots: number): void;
  originsUsingEdge(rowA: number, rowB: number, stride: number, length: number, origins: number): number;
}

/** The lower triangle of a matrix of distances, in kernel memory. */
export interface Distances {
  address: number;
  stride: number;
  Precision: Float32ArrayConstructor | Float64ArrayConstructor;
}

export interface PathSummary {
  /** The mean distance between connected pairs; NaN if there are none. */
  pathLength: number;
  /** The mean inverse distance over all pairs, to which a disconnected pair adds zero. */
  efficiency: number;
  /** Each node's mean inverse distance to the others. */
  nodalEfficiency: Float64Array;
}

export function allDistances(
  { nodeCount, offsets, neighbours, weights }: Graph,
  Precision: Distances["Precision"],
  allocate: Allocate,
): Distances {
  const stride = roundUp(nodeCount, 8);
  const pivots = allocate(Precision.BYTES_PER_ELEMENT * 4 * stride);
  const address = allocate(Precision.BYTES_PER_ELEMENT * nodeCount * stride);
  const matrix = view<FloatArray>(Precision, address, nodeCount * stride).fill(Number.POSITIVE_INFINITY);
  for (let node = 0; node < nodeCount; node++) {
    matrix[node * stride + node] = 0;
    for (let link = offsets[node]; link < offsets[node + 1]; link++) {
      matrix[node * stride + neighbours[link]] = 1 / weights[link];
    }
  }
  const { distances32, distances64 } = kernels<PathKernels>();
  (Precision === Float32Array ? distances32 : distances64)(address, nodeCount, stride, pivots);
  return { address, stride, Precision };
}

export function summariseDistances(
  nodeCount: number,
  { address, stride, Precision }: Distances,
): PathSummary {
  const matrix = view<FloatArray>(Precision, address, nodeCount * stride);
  const nodalEfficiency = new Float64Array(nodeCount);
  let total = 0;
  let connected = 0;
  let efficiency = 0;
  for (let i = 0; i < nodeCount; i++) {
    let closeness = 0;
    for (let j = 0; j < i; j++) {
      const distance = matrix[i * stride + j];
      if (distance === Number.POSITIVE_INFINITY) continue;
      const share = 1 / (distance * (nodeCount - 1));
      total += distance;
      connected++;
      closeness += share;
      nodalEfficiency[j] += share;
    }
    nodalEfficiency[i] = closeness;
    efficiency += (2 * closeness) / nodeCount;
  }
  return { pathLength: total / connected, efficiency, nodalEfficiency };
}

/** In float32, which is twice as fast, and enough where no ties between paths need finding. */
export function shortestPaths(graph: Graph): PathSummary {
  return withArena((allocate) =>
    summariseDistances(graph.nodeCount, allDistances(graph, Float32Array, allocate)),
  );
}

/** How well each node's neighbours reach each other without it, in the weighted form of Wang et al. (2016). */
export function localEfficiency(graph: Graph): Float64Array {
  const { nodeCount, offsets, neighbours } = graph;
  const roots = relativeCubeRoots(graph);
  const lengths = new Float32Array(nodeCount * nodeCount).fill(Number.POSITIVE_INFINITY);
  for (let node = 0; node < nodeCount; node++) {
    lengths[node * nodeCount + node] = 0;
    for (let link = offsets[node]; link < offsets[node + 1]; link++) {
      lengths[node * nodeCount + neighbours[link]] = 1 / roots[link];
    }
  }
  return withArena((allocate) => {
    const widest = roundUp(nodeCount, 8);
    const pivots = allocate(4 * 4 * widest);
    const address = allocate(4 * nodeCount * widest);
    const matrix = floats(address, nodeCount * widest);
    const efficiency = new Float64Array(nodeCount);
    for (let node = 0; node < nodeCount; node++) {
      const first = offsets[node];
      const degree = offsets[node + 1] - first;
      if (degree < 2) continue;
      const stride = roundUp(degree, 8);
      for (let i = 0; i < degree; i++) {
        const row = neighbours[first + i] * nodeCount;
        for (let j = 0; j <= i; j++) matrix[i * stride + j] = lengths[row + neighbours[first + j]];
      }
      kernels<PathKernels>().distances32(address, degree, stride, pivots);
      let total = 0;
      for (let i = 1; i < degree; i++) {
        let reach = 0;
        for (let j = 0; j < i; j++) reach += roots[first + j] / matrix[i * stride + j];
        total += reach * roots[first + i];
      }
      efficiency[node] = (2 * total) / (degree * (degree - 1));
    }
    return efficiency;
  });
}
