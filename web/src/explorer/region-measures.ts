import { sum } from "d3";
import { countPassing, type Graph } from "../network/graph.ts";
import { networkOf, networksOf } from "../network/regions.ts";

export interface Neighbour {
  region: number;
  weight: number;
}

/** Each region's neighbours among the edges that pass the threshold, strongest first. */
export function neighboursOf(graph: Graph, threshold: number, region: number): Neighbour[] {
  const neighbours: Neighbour[] = [];
  const passing = countPassing(graph, threshold);
  for (let edge = 0; edge < passing; edge++) {
    if (graph.source[edge] === region)
      neighbours.push({ region: graph.target[edge], weight: graph.weight[edge] });
    if (graph.target[edge] === region)
      neighbours.push({ region: graph.source[edge], weight: graph.weight[edge] });
  }
  return neighbours;
}

export function degreesOf(graph: Graph, threshold: number): Int32Array {
  const degrees = new Int32Array(graph.regions.length);
  const passing = countPassing(graph, threshold);
  for (let edge = 0; edge < passing; edge++) {
    degrees[graph.source[edge]]++;
    degrees[graph.target[edge]]++;
  }
  return degrees;
}

export interface RegionMeasures {
  /** The sum of absolute weights. */
  strength: number;
  /** The share of its neighbours' pairs that are joined; NaN with fewer than two neighbours. */
  clustering: number;
  /** 0 where all its edges reach one functional network, and near 1 where they spread over many. NaN without networks. */
  participation: number;
}

export function measuresOf(graph: Graph, threshold: number, neighbours: Neighbour[]): RegionMeasures {
  const degree = neighbours.length;
  const least = Math.max(Math.fround(threshold), Number.MIN_VALUE);
  let joined = 0;
  for (const a of neighbours) {
    for (const b of neighbours) {
      if (Math.abs(graph.matrix[a.region * graph.regions.length + b.region]) >= least) joined++;
    }
  }
  const byNetwork = Map.groupBy(neighbours, ({ region }) => networkOf(graph.regions[region]));
  return {
    strength: sum(neighbours, ({ weight }) => Math.abs(weight)),
    clustering: joined / (degree * (degree - 1)),
    participation:
      degree === 0 || networksOf(graph.regions).length < 2
        ? Number.NaN
        : 1 - sum(byNetwork.values(), ({ length }) => (length / degree) ** 2),
  };
}
