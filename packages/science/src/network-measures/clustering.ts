import { type Graph, relativeCubeRoots } from "./graph.ts";

export interface Clustering {
  /** Per node; zero with fewer than two neighbours. */
  clustering: Float64Array;
  transitivity: number;
}

/** Onnela's clustering: a triangle counts as the geometric mean of its weights, relative to the largest. */
export function clustering(graph: Graph): Clustering {
  const { nodeCount, offsets, neighbours } = graph;
  const roots = relativeCubeRoots(graph);
  const triangles = new Float64Array(nodeCount);
  const row = new Float64Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    row.fill(0);
    for (let link = offsets[node]; link < offsets[node + 1]; link++) row[neighbours[link]] = roots[link];
    for (let link = offsets[node]; link < offsets[node + 1]; link++) {
      const other = neighbours[link];
      if (other > node) continue;
      let shared = 0;
      for (let far = offsets[other], end = offsets[other + 1]; far < end; far++) {
        shared += roots[far] * row[neighbours[far]];
      }
      triangles[node] += shared * roots[link];
      triangles[other] += shared * roots[link];
    }
  }
  let allTriangles = 0;
  let allTriples = 0;
  const perNode = triangles.map((closed, node) => {
    const degree = offsets[node + 1] - offsets[node];
    allTriangles += closed;
    allTriples += degree * (degree - 1);
    return closed && closed / (degree * (degree - 1));
  });
  return { clustering: perNode, transitivity: allTriangles && allTriangles / allTriples };
}
