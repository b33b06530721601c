import type { Random } from "../random/random.ts";
import { sum } from "../statistics/descriptive.ts";
import { type Graph, strengths } from "./graph.ts";

/** A partition gives each node's module, numbered from 0 and below the number of nodes. */

/** Newman's Q; zero for a graph with no edges. */
export function modularity(graph: Graph, partition: Int32Array): number {
  const { nodeCount, offsets, neighbours, weights } = graph;
  const total = sum(weights);
  const moduleStrength = new Float64Array(nodeCount);
  let within = 0;
  for (let node = 0; node < nodeCount; node++) {
    for (let link = offsets[node]; link < offsets[node + 1]; link++) {
      moduleStrength[partition[node]] += weights[link];
      if (partition[neighbours[link]] === partition[node]) within += weights[link];
    }
  }
  return total && within / total - sum(moduleStrength.map((strength) => (strength / total) ** 2));
}

/** How evenly each node's weight is spread over the modules; zero for an isolated node. */
export function participation(graph: Graph, partition: Int32Array): Float64Array {
  const { offsets, neighbours, weights } = graph;
  const toModule = new Float64Array(Math.max(...partition) + 1);
  return strengths(graph).map((strength, node) => {
    toModule.fill(0);
    for (let link = offsets[node]; link < offsets[node + 1]; link++) {
      toModule[partition[neighbours[link]]] += weights[link];
    }
    return strength && 1 - toModule.reduce((squares, weight) => squares + (weight / strength) ** 2, 0);
  });
}

/** Moves nodes between modules while Q rises, then numbers the modules from 0. Returns their count. */
function moveNodes(graph: Graph, partition: Int32Array, random: Random): number {
  const { nodeCount, offsets, neighbours, weights } = graph;
  const strength = strengths(graph);
  const total = sum(strength);
  const moduleStrength = new Float64Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) moduleStrength[partition[node]] += strength[node];
  const order = random.shuffle(partition.map((_, node) => node));
  const toModule = new Float64Array(nodeCount);
  const touched = new Int32Array(nodeCount);
  for (let moved = total > 0; moved; ) {
    moved = false;
    for (const node of order) {
      let count = 0;
      for (let link = offsets[node]; link < offsets[node + 1]; link++) {
        if (neighbours[link] === node) continue;
        const module = partition[neighbours[link]];
        if (toModule[module] === 0) touched[count++] = module;
        toModule[module] += weights[link];
      }
      const home = partition[node];
      const share = strength[node] / total;
      moduleStrength[home] -= strength[node];
      let bestGain = toModule[home] - share * moduleStrength[home] + 1e-12 * total;
      for (let at = 0; at < count; at++) {
        const module = touched[at];
        const gain = toModule[module] - share * moduleStrength[module];
        toModule[module] = 0;
        if (gain > bestGain) {
          bestGain = gain;
          partition[node] = module;
        }
      }
      moduleStrength[partition[node]] += strength[node];
      moved ||= partition[node] !== home;
    }
  }
  const numbers = new Int32Array(nodeCount).fill(-1);
  let moduleCount = 0;
  for (let node = 0; node < nodeCount; node++) {
    if (numbers[partition[node]] < 0) numbers[partition[node]] = moduleCount++;
    partition[node] = numbers[partition[node]];
  }
  return moduleCount;
}

/** The graph whose nodes are the modules. Weight inside a module becomes a link to itself. */
function collapse(graph: Graph, partition: Int32Array, nodeCount: number): Graph {
  const between = new Float64Array(nodeCount * nodeCount);
  for (let node = 0; node < graph.nodeCount; node++) {
    for (let link = graph.offsets[node]; link < graph.offsets[node + 1]; link++) {
      between[partition[node] * nodeCount + partition[graph.neighbours[link]]] += graph.weights[link];
    }
  }
  const offsets = new Int32Array(nodeCount + 1);
  const neighbours: number[] = [];
  for (let a = 0; a < nodeCount; a++) {
    for (let b = 0; b < nodeCount; b++) if (between[a * nodeCount + b] > 0) neighbours.push(b);
    offsets[a + 1] = neighbours.length;
  }
  const weights = between.filter((weight) => weight > 0);
  return { nodeCount, offsets, neighbours: Int32Array.from(neighbours), weights };
}

/** Louvain's search, with each level's nodes moved once more after the levels above have merged. */
function louvain(graph: Graph, random: Random): Int32Array {
  const partition = new Int32Array(graph.nodeCount).map((_, node) => node);
  const moduleCount = moveNodes(graph, partition, random);
  if (moduleCount === graph.nodeCount) return partition;
  const merged = louvain(collapse(graph, partition, moduleCount), random);
  const refined = partition.map((module) => merged[module]);
  moveNodes(graph, refined, random);
  return refined;
}

const SEARCHES = 3;

export function findModules(graph: Graph, random: Random): { partition: Int32Array; modularity: number } {
  return Array.from({ length: SEARCHES }, () => louvain(graph, random))
    .map((partition) => ({ partition, modularity: modularity(graph, partition) }))
    .reduce((best, found) => (found.modularity > best.modularity ? found : best));
}
