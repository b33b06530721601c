import { largestPositive } from "../statistics/selection.ts";

/** Rules that turn a full matrix into a sparse graph. Only positive weights are edges; a missing value never is. */

/** Undirected edges in triangle order, with `source < target`. */
export interface Edges {
  source: Int32Array;
  target: Int32Array;
  weight: Float32Array;
}

/** The edges that are among the `count` strongest of either end. Of equal weights, the earlier region wins. */
export function strongestPerRegion(triangle: ArrayLike<number>, regionCount: number, count: number): Edges {
  // Each region's best weights so far, in falling order.
  const weights = new Float64Array(regionCount * count);
  const pairs = new Int32Array(regionCount * count).fill(-1);
  const offer = (region: number, weight: number, pair: number): void => {
    let place = (region + 1) * count - 1;
    for (; place > region * count && weights[place - 1] < weight; place--) {
      weights[place] = weights[place - 1];
      pairs[place] = pairs[place - 1];
    }
    weights[place] = weight;
    pairs[place] = pair;
  };
  for (let i = 0, pair = 0; i < regionCount; i++) {
    for (let j = i + 1; j < regionCount; j++, pair++) {
      const weight = triangle[pair];
      if (weight > weights[(i + 1) * count - 1]) offer(i, weight, pair);
      if (weight > weights[(j + 1) * count - 1]) offer(j, weight, pair);
    }
  }
  const chosen = pairs.sort().filter((pair, at) => pair >= 0 && pair !== pairs[at - 1]);
  return edgesAt(triangle, regionCount, chosen);
}

/**
 * The strongest edges, as many as `density` of the observed pairs, or all positive edges where those are
 * fewer. Of equal weights at the cut, the earlier pair wins.
 */
export function strongestByDensity(triangle: Float32Array, regionCount: number, density: number): Edges {
  let observed = 0;
  for (let pair = 0; pair < triangle.length; pair++) observed += Number(!Number.isNaN(triangle[pair]));
  const { kept, cut, ties } = largestPositive(triangle, Math.round(density * observed));
  const chosen = new Int32Array(kept);
  for (let pair = 0, found = 0, tiesLeft = ties; found < kept; pair++) {
    chosen[found] = pair;
    found += Number(triangle[pair] > cut);
    if (triangle[pair] === cut && tiesLeft-- > 0) found++;
  }
  return edgesAt(triangle, regionCount, chosen);
}

function edgesAt(triangle: ArrayLike<number>, regionCount: number, risingPairs: Int32Array): Edges {
  const source = new Int32Array(risingPairs.length);
  const target = new Int32Array(risingPairs.length);
  const weight = new Float32Array(risingPairs.length);
  for (let edge = 0, row = 0, rowEnd = regionCount - 1; edge < risingPairs.length; edge++) {
    const pair = risingPairs[edge];
    while (pair >= rowEnd) rowEnd += regionCount - 1 - ++row;
    source[edge] = row;
    target[edge] = regionCount - (rowEnd - pair);
    weight[edge] = triangle[pair];
  }
  return { source, target, weight };
}
