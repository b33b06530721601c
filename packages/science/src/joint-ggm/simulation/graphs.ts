import { pairCount, pairIndex, unpackTriangle } from "../../connectome/triangle.ts";
import { backSolve, choleskyInPlace } from "../../linalg/cholesky.ts";
import { symmetricEigen } from "../../linalg/symmetric-eigen.ts";
import type { Random } from "../../random/random.ts";

/** The paper's simulation. A graph is the triangle of its precision matrix. */

export type Topology = "scale-free" | "small-world";

const INITIAL_ENTRY = 0.3;
/** The paper shifts the diagonal only until the matrix is singular. */
const DIAGONAL_MARGIN = 0.2;

function preferentialTree(regionCount: number, random: Random): Float64Array {
  const graph = new Float64Array(pairCount(regionCount));
  const ends = [0];
  for (let node = 1; node < regionCount; node++) {
    const parent = ends[random.below(ends.length)];
    graph[pairIndex(regionCount, node, parent)] = INITIAL_ENTRY;
    ends.push(node);
    if (node > 1) ends.push(parent);
  }
  return graph;
}

function rewiredRing(regionCount: number, random: Random): Float64Array {
  const graph = new Float64Array(pairCount(regionCount));
  for (let node = 0; node < regionCount; node++) {
    for (let step = 1; step <= 3; step++) {
      let other = random.uniform() < 0.05 ? node : (node + step) % regionCount;
      while (other === node || graph[pairIndex(regionCount, node, other)]) other = random.below(regionCount);
      graph[pairIndex(regionCount, node, other)] = INITIAL_ENTRY;
    }
  }
  return graph;
}

/** One graph per group. Each loses the fraction `turnover` of the last one's edges and gains as many. */
export function evolvingGraphs(
  topology: Topology,
  regionCount: number,
  groupCount: number,
  turnover: number,
  random: Random,
): Float64Array[] {
  const graphs = [(topology === "scale-free" ? preferentialTree : rewiredRing)(regionCount, random)];
  if (turnover === 0) return new Array(groupCount).fill(graphs[0]);
  while (graphs.length < groupCount) {
    const last = graphs[graphs.length - 1];
    const next = last.slice();
    const edges = random.shuffle([...last.keys()].filter((pair) => last[pair]));
    for (const lost of edges.slice(0, Math.round(turnover * edges.length))) {
      let gained = lost;
      while (last[gained] || next[gained]) gained = random.below(next.length);
      next[lost] = 0;
      next[gained] = 0.3 + 0.2 * random.uniform();
    }
    graphs.push(next);
  }
  return graphs;
}

/** Returns a function that draws one Gaussian observation with the graph's conditional dependences. */
export function graphSampler(graph: Float64Array, regionCount: number): (random: Random) => Float64Array {
  const precision = unpackTriangle(graph, regionCount, new Float64Array(regionCount ** 2));
  const shift = DIAGONAL_MARGIN - Math.min(...symmetricEigen(precision, regionCount).values);
  for (let i = 0; i < regionCount; i++) precision[i * regionCount + i] = shift;
  choleskyInPlace(precision, regionCount);
  return (random) => backSolve(precision, regionCount, new Float64Array(regionCount).map(random.normal));
}

/** The sampler of one person, whose edges vary by 30% about the graph's. */
export function personalSampler(
  graph: Float64Array,
  regionCount: number,
  random: Random,
): ReturnType<typeof graphSampler> {
  return graphSampler(
    graph.map((entry) => entry && entry * (1 + 0.3 * random.normal())),
    regionCount,
  );
}
