import { type Allocate, kernels, view, withArena } from "../kernels/runtime.ts";
import type { Graph } from "./graph.ts";
import {
  allDistances,
  type Distances,
  type PathKernels,
  type PathSummary,
  summariseDistances,
} from "./paths.ts";

/** Paths this close in length are ties, whatever order their edges were summed in. */
const TIE = 1e-9;

/**
 * Every step of every shortest path, as linked lists. `head[node · nodeCount + origin]` is the first step out
 * of that node on paths from that origin; step 0 ends a list.
 */
interface Steps {
  head: Int32Array;
  /** Two entries for each step: the node that it reaches, and the next step in its list. */
  links: Int32Array;
  /** How many steps enter each node, laid out like `head`. */
  entering: Int32Array;
}

function shortestSteps(graph: Graph, { address, stride }: Distances, allocate: Allocate): Steps {
  const { nodeCount, offsets, neighbours, weights } = graph;
  const found = allocate(4 * stride);
  const origins = view(Int32Array, found, stride);
  const distance = view(Float64Array, address, nodeCount * stride);
  for (let a = 0; a < nodeCount; a++) {
    for (let b = 0; b < a; b++) distance[b * stride + a] = distance[a * stride + b];
  }
  const { originsUsingEdge } = kernels<PathKernels>();
  const head = new Int32Array(nodeCount * nodeCount);
  const entering = new Int32Array(nodeCount * nodeCount);
  let links = new Int32Array(2 * nodeCount * (nodeCount + 2));
  let step = 2;
  for (let a = 0; a < nodeCount; a++) {
    for (let link = offsets[a]; link < offsets[a + 1]; link++) {
      const b = neighbours[link];
      const length = (1 - TIE) / weights[link];
      if (b > a || distance[a * stride + b] < length) continue;
      const count = originsUsingEdge(
        address + 8 * a * stride,
        address + 8 * b * stride,
        stride,
        length,
        found,
      );
      if (step + 2 * count > links.length)
        links = new Int32Array(links.buffer.transfer(2 * links.byteLength));
      for (let hit = 0; hit < count; hit++, step += 2) {
        const origin = origins[hit];
        const near = b + (a - b) * Number(distance[a * stride + origin] < distance[b * stride + origin]);
        const far = a + b - near;
        links[step] = far;
        links[step + 1] = head[near * nodeCount + origin];
        head[near * nodeCount + origin] = step;
        entering[far * nodeCount + origin]++;
      }
    }
  }
  return { head, links, entering };
}

/** Brandes's accumulation, visiting nodes in topological order so that nothing needs sorting. */
function accumulate(nodeCount: number, { head, links, entering }: Steps): Float64Array {
  const betweenness = new Float64Array(nodeCount);
  const order = new Int32Array(nodeCount + 1);
  const paths = new Float64Array(nodeCount);
  const beyond = new Float64Array(nodeCount);
  // The steps from one origin, in the order taken, so that the way back is one flat loop.
  const taken = new Int32Array(Math.min(links.length, nodeCount * nodeCount));
  for (let origin = 0; origin < nodeCount; origin++) {
    paths.fill(0);
    beyond.fill(0);
    paths[origin] = 1;
    order[0] = origin;
    let reached = 1;
    let count = 0;
    for (let at = 0; at < reached; at++) {
      const node = order[at];
      for (let step = head[node * nodeCount + origin]; step !== 0; step = links[step + 1]) {
        const next = links[step];
        paths[next] += paths[node];
        taken[count++] = node;
        taken[count++] = next;
        order[reached] = next;
        reached += Number(--entering[next * nodeCount + origin] === 0);
      }
    }
    for (count -= 2; count >= 0; count -= 2) {
      beyond[taken[count]] += beyond[taken[count + 1]] + 1 / paths[taken[count + 1]];
    }
    beyond[origin] = 0;
    for (let node = 0; node < nodeCount; node++) betweenness[node] += paths[node] * beyond[node];
  }
  return betweenness.map((count) => count && count / ((nodeCount - 1) * (nodeCount - 2)));
}

/** Path length, efficiency and each node's share of the shortest paths between the others, in one pass. */
export function pathsWithBetweenness(graph: Graph): PathSummary & { betweenness: Float64Array } {
  return withArena((allocate) => {
    const distances = allDistances(graph, Float64Array, allocate);
    return {
      ...summariseDistances(graph.nodeCount, distances),
      betweenness: accumulate(graph.nodeCount, shortestSteps(graph, distances, allocate)),
    };
  });
}
