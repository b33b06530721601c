import { strongestByDensity } from "../connectome/thinning.ts";
import { pairIndex } from "../connectome/triangle.ts";
import { createRandom } from "../random/random.ts";
import { mean } from "../statistics/descriptive.ts";
import { pathsWithBetweenness } from "./betweenness.ts";
import { clustering } from "./clustering.ts";
import { createGraph, density, type EdgeList, type Graph } from "./graph.ts";
import { findModules, participation } from "./modules.ts";
import { localEfficiency, shortestPaths } from "./paths.ts";
import { rewiredGraphs } from "./rewiring.ts";

/** A visit's strongest positive edges, on the regions that it has. */
export interface ThinnedGraph {
  graph: Graph;
  edges: EdgeList;
  /** The region behind each node. */
  regions: number[];
  regionCount: number;
}

export function thinnedGraph(
  triangle: Float32Array,
  regionCount: number,
  share: number,
  weighted: boolean,
): ThinnedGraph {
  // A missing region is left out, since as an isolated node it would lower efficiency and clustering.
  const all = Array.from({ length: regionCount }, (_, region) => region);
  const regions = all.filter((region) =>
    all.some((other) => other !== region && !Number.isNaN(triangle[pairIndex(regionCount, region, other)])),
  );
  const nodeOf = new Int32Array(regionCount);
  for (const [node, region] of regions.entries()) nodeOf[region] = node;
  const { source, target, weight } = strongestByDensity(triangle, regionCount, share);
  for (let edge = 0; edge < source.length; edge++) {
    source[edge] = nodeOf[source[edge]];
    target[edge] = nodeOf[target[edge]];
  }
  const edges = { source, target, weight: weighted ? weight : undefined };
  return { graph: createGraph(regions.length, edges), edges, regions, regionCount };
}

/** Numbers describe the whole graph, and arrays each region. */
export type Measures = Record<string, number | Float64Array>;

function byRegion({ regions, regionCount }: ThinnedGraph, values: Float64Array): Float64Array {
  const placed = new Float64Array(regionCount).fill(Number.NaN);
  for (const [node, region] of regions.entries()) placed[region] = values[node];
  return placed;
}

export function pathMeasures(thinned: ThinnedGraph): Measures {
  const { pathLength, efficiency, nodalEfficiency, betweenness } = pathsWithBetweenness(thinned.graph);
  return {
    density: density(thinned.graph),
    "path-length": pathLength,
    "global-efficiency": efficiency,
    "nodal-efficiency": byRegion(thinned, nodalEfficiency),
    betweenness: byRegion(thinned, betweenness),
  };
}

export function neighbourhoodMeasures(thinned: ThinnedGraph): Measures {
  const triangles = clustering(thinned.graph);
  return {
    clustering: byRegion(thinned, triangles.clustering),
    transitivity: triangles.transitivity,
    "local-efficiency": byRegion(thinned, localEfficiency(thinned.graph)),
  };
}

/**
 * Participation uses the atlas's networks, which are the same for everyone, or without them the visit's own
 * modules. The search's seed is fixed so that a kept measure depends on the matrix alone.
 */
export function moduleMeasures(thinned: ThinnedGraph, networkOfRegion: Int32Array): Measures {
  const found = findModules(thinned.graph, createRandom(0));
  const networks = Int32Array.from(thinned.regions, (region) => networkOfRegion[region] + 1);
  const partition = new Set(networks).size > 1 ? networks : found.partition;
  return {
    modularity: found.modularity,
    participation: byRegion(thinned, participation(thinned.graph, partition)),
  };
}

/** Each measure over its mean in random graphs with the same degrees; NaN where that mean is zero. */
export function normalisedMeasures({ graph, edges }: ThinnedGraph, nulls: number): Measures {
  const describe = (subject: Graph): number[] => {
    const triangles = clustering(subject);
    const paths = shortestPaths(subject);
    return [mean(triangles.clustering), triangles.transitivity, paths.pathLength, paths.efficiency];
  };
  const chance = rewiredGraphs(graph.nodeCount, edges, createRandom(0))
    .take(nulls)
    .map((rewired) => describe(createGraph(graph.nodeCount, rewired)))
    .toArray();
  const [clustered, transitive, length, efficient] = describe(graph).map(
    (value, at) => value / (mean(chance.map((values) => values[at])) || Number.NaN),
  );
  return {
    "normalised-clustering": clustered,
    "normalised-transitivity": transitive,
    "normalised-path-length": length,
    "normalised-efficiency": efficient,
    "small-worldness": clustered / length,
  };
}
