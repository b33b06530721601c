import type { Graph } from "./graph.ts";
import type { PathSummary } from "./paths.ts";

/** `shortestPaths` for a graph taken as binary. On a sparse one, breadth-first search is far cheaper. */
export function hopSummary({ nodeCount, offsets, neighbours }: Graph): Omit<PathSummary, "nodalEfficiency"> {
  const hops = new Int32Array(nodeCount);
  const queue = new Int32Array(nodeCount);
  let total = 0;
  let connected = 0;
  let closeness = 0;
  for (let origin = 0; origin < nodeCount; origin++) {
    hops.fill(-1)[origin] = 0;
    queue[0] = origin;
    for (let head = 0, tail = 1; head < tail && tail < nodeCount; head++) {
      const node = queue[head];
      const distance = hops[node] + 1;
      const before = tail;
      for (let link = offsets[node], end = offsets[node + 1]; link < end; link++) {
        if (hops[neighbours[link]] >= 0) continue;
        hops[neighbours[link]] = distance;
        queue[tail++] = neighbours[link];
      }
      connected += tail - before;
      total += (tail - before) * distance;
      closeness += (tail - before) / distance;
    }
  }
  return { pathLength: total / connected, efficiency: closeness / (nodeCount * (nodeCount - 1)) };
}
