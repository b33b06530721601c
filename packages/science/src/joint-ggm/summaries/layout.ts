import { pairEnds } from "../../connectome/triangle.ts";
import { createGraph, type Graph } from "../../network-measures/graph.ts";

/** The analysed regions, their pairs and their functional networks. A graph on it is a list of pairs. */
export interface Layout {
  source: Int32Array;
  target: Int32Array;
  /** Each region's functional network, or −1. */
  moduleOf: number[];
  moduleCount: number;
}

export function createLayout(moduleOf: number[]): Layout {
  return { ...pairEnds(moduleOf.length), moduleOf, moduleCount: Math.max(...moduleOf) + 1 };
}

export function graphOf({ source, target, moduleOf }: Layout, pairs: number[]): Graph {
  return createGraph(moduleOf.length, {
    source: pairs.map((pair) => source[pair]),
    target: pairs.map((pair) => target[pair]),
  });
}

/** Per functional network, the edges with both ends in it, and those with at least one. */
export interface ModuleDegrees {
  within: number[];
  touching: number[];
}

export function moduleDegrees(
  { source, target, moduleOf, moduleCount }: Layout,
  pairs: number[],
): ModuleDegrees {
  const within = new Array<number>(moduleCount).fill(0);
  const touching = [...within];
  for (const pair of pairs) {
    const one = moduleOf[source[pair]];
    const other = moduleOf[target[pair]];
    if (one >= 0) touching[one]++;
    if (other >= 0) (other === one ? within : touching)[other]++;
  }
  return { within, touching };
}
