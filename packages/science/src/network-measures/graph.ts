/** Undirected edges, each listed once. Weights are positive; without them the graph is binary. */
export interface EdgeList {
  source: ArrayLike<number>;
  target: ArrayLike<number>;
  weight?: ArrayLike<number>;
}

/** Node i's links are the positions from `offsets[i]` up to `offsets[i + 1]`; each edge gives two links. */
export interface Graph {
  nodeCount: number;
  offsets: Int32Array;
  neighbours: Int32Array;
  weights: Float64Array;
}

export function createGraph(nodeCount: number, { source, target, weight }: EdgeList): Graph {
  const offsets = new Int32Array(nodeCount + 1);
  for (let edge = 0; edge < source.length; edge++) {
    offsets[source[edge] + 1]++;
    offsets[target[edge] + 1]++;
  }
  for (let node = 0; node < nodeCount; node++) offsets[node + 1] += offsets[node];
  const next = offsets.slice();
  const neighbours = new Int32Array(2 * source.length);
  const weights = new Float64Array(neighbours.length);
  for (let edge = 0; edge < source.length; edge++) {
    const forward = next[source[edge]]++;
    const backward = next[target[edge]]++;
    neighbours[forward] = target[edge];
    neighbours[backward] = source[edge];
    weights[forward] = weights[backward] = weight ? weight[edge] : 1;
  }
  return { nodeCount, offsets, neighbours, weights };
}

export function density({ nodeCount, neighbours }: Graph): number {
  return neighbours.length / (nodeCount * (nodeCount - 1));
}

/** Each node's total weight; in a binary graph, its degree. */
export function strengths({ nodeCount, offsets, weights }: Graph): Float64Array {
  const totals = new Float64Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    for (let link = offsets[node]; link < offsets[node + 1]; link++) totals[node] += weights[link];
  }
  return totals;
}

/** The cube root of each link's weight as a share of the largest, which frees a measure of the unit. */
export function relativeCubeRoots({ weights }: Graph): Float64Array {
  let largest = 0;
  for (let link = 0; link < weights.length; link++) largest = Math.max(largest, weights[link]);
  const roots = new Float64Array(weights.length);
  for (let link = 0; link < weights.length; link++) roots[link] = Math.cbrt(weights[link] / largest);
  return roots;
}
