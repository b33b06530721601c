import { clustering } from "../../network-measures/clustering.ts";
import { density } from "../../network-measures/graph.ts";
import { hopSummary } from "../../network-measures/hops.ts";
import { mean } from "../../statistics/descriptive.ts";
import { graphOf, type Layout, type ModuleDegrees, moduleDegrees } from "./layout.ts";

/** Of a binary graph. */
export interface GlobalMeasures {
  edgeCount: number;
  density: number;
  meanClustering: number;
  transitivity: number;
  /** Over connected pairs; null if there are none. */
  pathLength: number | null;
  efficiency: number;
}

export interface NetworkSummaries {
  groups: { measures: GlobalMeasures; matched: GlobalMeasures; degrees: ModuleDegrees }[];
  /** The edges of every group. */
  common: { pairs: number[]; degrees: ModuleDegrees };
}

function measure(layout: Layout, pairs: number[]): GlobalMeasures {
  const graph = graphOf(layout, pairs);
  const triangles = clustering(graph);
  const { pathLength, efficiency } = hopSummary(graph);
  return {
    edgeCount: pairs.length,
    density: density(graph),
    meanClustering: mean(triangles.clustering),
    transitivity: triangles.transitivity,
    pathLength: pairs.length ? pathLength : null,
    efficiency,
  };
}

/** Takes each group's edges, the surest first. Matching keeps as many of them as the sparsest group has. */
export function summariseNetworks(layout: Layout, ranked: number[][]): NetworkSummaries {
  const fewest = Math.min(...ranked.map((pairs) => pairs.length));
  const common = [...ranked.map((pairs) => new Set(pairs)).reduce((a, b) => a.intersection(b))];
  return {
    groups: ranked.map((pairs) => ({
      measures: measure(layout, pairs),
      matched: measure(layout, pairs.slice(0, fewest)),
      degrees: moduleDegrees(layout, pairs),
    })),
    common: { pairs: common, degrees: moduleDegrees(layout, common) },
  };
}
