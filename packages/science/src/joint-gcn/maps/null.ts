import { mean, pearson, ranks, standardDeviation } from "../../statistics/descriptive.ts";
import { permutationP } from "../../statistics/multiple-testing.ts";

export const FAMILY_WISE_RATE = 0.05;

export interface MapTest {
  /** Each region against the largest value of each null map, which controls the family-wise error. */
  p: Float64Array;
  /** In rising order. */
  maxima: Float64Array;
  /** A region passes above this value. NaN where there are too few nulls for any to pass. */
  threshold: number;
}

export function testAgainstNulls(observed: Float64Array, nulls: Float64Array[]): MapTest {
  const maxima = Float64Array.from(nulls, (map) => Math.max(...map)).sort();
  const allowed = Math.floor(FAMILY_WISE_RATE * (nulls.length + 1) + 1e-9);
  return {
    p: observed.map((value) => (nulls.length > 0 ? permutationP(value, maxima) : Number.NaN)),
    maxima,
    threshold: maxima[maxima.length - allowed] ?? Number.NaN,
  };
}

export function acrossMaps(maps: Float64Array[]): { mean: Float64Array; sd: Float64Array } {
  const summarise = (summary: (values: number[]) => number): Float64Array =>
    maps[0].map((_, region) => summary(maps.map((map) => map[region])));
  return { mean: summarise(mean), sd: summarise(standardDeviation) };
}

/** The mean rank correlation of all pairs of maps. */
export function meanAgreement(maps: Float64Array[]): number {
  const ranked = maps.map(ranks);
  return mean(ranked.flatMap((a, index) => ranked.slice(0, index).map((b) => pearson(a, b))));
}
