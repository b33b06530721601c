import { pairIndex } from "../connectome/triangle.ts";
import type { EdgeList } from "../network-measures/graph.ts";
import { rewiredGraphs } from "../network-measures/rewiring.ts";
import type { Random } from "../random/random.ts";
import { mean } from "../statistics/descriptive.ts";
import { permutationP } from "../statistics/multiple-testing.ts";

export interface Overlap {
  shared: number;
  /** Shared edges expected by chance, between graphs with these degrees. */
  expected: number;
  /** NaN where both are empty. */
  dice: number;
  p: number;
}

export function pairsOf(regionCount: number, { source, target }: EdgeList): number[] {
  return Array.from(source, (region, edge) => pairIndex(regionCount, region, target[edge]));
}

/** Two graphs with the same hubs share edges by chance, so the null keeps every region's degree. */
export function edgeOverlap(
  regionCount: number,
  a: EdgeList,
  b: EdgeList,
  nulls: number,
  random: Random,
): Overlap {
  const inA = new Set(pairsOf(regionCount, a));
  const sharedWith = (edges: EdgeList): number =>
    pairsOf(regionCount, edges).filter((pair) => inA.has(pair)).length;
  const chance = Int32Array.from(rewiredGraphs(regionCount, b, random).take(nulls).map(sharedWith)).sort();
  const shared = sharedWith(b);
  return {
    shared,
    expected: mean(chance),
    dice: (2 * shared) / (a.source.length + b.source.length),
    p: permutationP(shared, chance),
  };
}
