import { concatenate } from "../statistics/descriptive.ts";
import { permutationP } from "../statistics/multiple-testing.ts";
import { componentFinder } from "./components.ts";
import type { NullDistribution, ShuffleProblem } from "./null-distribution.ts";

export interface Component {
  sign: 1 | -1;
  pairs: number[];
  /** Family-wise over both signs. It supports the component as a whole, and no single edge. */
  p: number;
}

/** A shuffle that equals the observed design must tie with it, although it was summed in float32. */
const ROUNDING = 1e-5;

/** Max-statistic p-values for the edges, and the network-based statistic's components from largest to smallest. */
export function familyWise(
  statistics: Float64Array,
  { regionCount, threshold }: Pick<ShuffleProblem, "regionCount" | "threshold">,
  parts: NullDistribution[],
): { p: Float64Array; components: Component[] } {
  const largest = concatenate(parts.map((part) => part.largestStatistic)).sort();
  const sizes = concatenate(parts.map((part) => part.largestComponent)).sort();
  const find = componentFinder(regionCount);
  const components = ([1, -1] as const).flatMap((sign) =>
    find([...statistics.keys()].filter((pair) => sign * statistics[pair] >= threshold)).map((pairs) => ({
      sign,
      pairs,
      p: permutationP(pairs.length, sizes),
    })),
  );
  return {
    p: statistics.map((statistic) => permutationP(Math.abs(statistic) * (1 - ROUNDING), largest)),
    components: components.sort((a, b) => b.pairs.length - a.pairs.length),
  };
}
