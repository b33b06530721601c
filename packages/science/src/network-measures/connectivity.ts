import { sum } from "../statistics/descriptive.ts";
import { type Blocks, blockMeans } from "./blocks.ts";

/** The measures of a full matrix, which need no threshold. NaN where there is nothing to average. */
export interface Connectivity {
  /** These three keep negative weights. */
  mean: number;
  within: number;
  between: number;
  /** (within − between) / within, with negative weights set to zero (Chan et al. 2014). */
  segregation: number;
  /** Each region's total positive weight, scaled up for pairs that are missing. */
  strength: Float64Array;
  block: Float64Array;
}

export function connectivity(triangle: Float32Array, blocks: Blocks): Connectivity {
  const { ofRegion } = blocks;
  const size = ofRegion.length;
  const strength = new Float64Array(size);
  const observed = new Int32Array(size);
  // Within networks, between them, and outside any.
  const [counts, totals, positives] = [0, 1, 2].map(() => new Float64Array(3));
  for (let i = 0, pair = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, pair++) {
      const weight = triangle[pair];
      if (Number.isNaN(weight)) continue;
      const positive = (weight + Math.abs(weight)) / 2;
      const kind = ofRegion[i] < 0 || ofRegion[j] < 0 ? 2 : Number(ofRegion[i] !== ofRegion[j]);
      counts[kind]++;
      totals[kind] += weight;
      positives[kind] += positive;
      strength[i] += positive;
      strength[j] += positive;
      observed[i]++;
      observed[j]++;
    }
  }
  return {
    mean: sum(totals) / sum(counts),
    within: totals[0] / counts[0],
    between: totals[1] / counts[1],
    segregation: positives[0] > 0 ? 1 - positives[1] / counts[1] / (positives[0] / counts[0]) : Number.NaN,
    strength: strength.map((total, region) => (total * (size - 1)) / observed[region]),
    block: blockMeans(triangle, blocks),
  };
}
