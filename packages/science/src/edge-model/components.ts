import { pairEnds } from "../connectome/triangle.ts";

/** Splits lists of pairs into connected components, in time that depends on the list alone. */
export function componentFinder(regionCount: number): (pairs: number[]) => number[][] {
  const { source, target } = pairEnds(regionCount);
  const parent = new Int32Array(regionCount);
  const root = (start: number): number => {
    let node = start;
    while (parent[node] !== node) node = parent[node] = parent[parent[node]];
    return node;
  };
  return (pairs) => {
    for (const pair of pairs) {
      parent[source[pair]] = source[pair];
      parent[target[pair]] = target[pair];
    }
    for (const pair of pairs) parent[root(source[pair])] = root(target[pair]);
    return [...Map.groupBy(pairs, (pair) => root(source[pair])).values()];
  };
}
