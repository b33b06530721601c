import { correlateSeries } from "../../connectome/correlation.ts";
import type { Random } from "../../random/random.ts";
import { autocorrelationTime, type Scans } from "../participants/plan.ts";
import type { Roster } from "../roster.ts";
import { graphSampler, personalSampler } from "./graphs.ts";

/** People numbered group after group, without covariates. */
export function plainRoster(sizes: number[], regionCount: number): Roster {
  let next = 0;
  return {
    groups: sizes.map((size) => Array.from({ length: size }, () => next++)),
    covariates: [],
    names: {
      regions: Array.from({ length: regionCount }, (_, region) => `R${region + 1}`),
      groups: sizes.map((_, k) => String(k + 1)),
    },
  };
}

/** One value per region and person, group after group. */
export function simulateRegional(
  graphs: Float64Array[],
  sizes: number[],
  regionCount: number,
  random: Random,
): Float64Array[] {
  const samplers = new Map([...new Set(graphs)].map((graph) => [graph, graphSampler(graph, regionCount)]));
  return graphs.flatMap((graph, k) => {
    const draw = samplers.get(graph) as ReturnType<typeof graphSampler>;
    return Array.from({ length: sizes[k] }, () => draw(random));
  });
}

/** A frames × regions series with lag-one correlation 0.5, from one person. */
export function simulateSeries(
  graph: Float64Array,
  regionCount: number,
  frames: number,
  random: Random,
): Float32Array {
  const draw = personalSampler(graph, regionCount, random);
  const series = new Float32Array(frames * regionCount);
  series.set(draw(random));
  for (let start = regionCount; start < series.length; start += regionCount) {
    series.set(
      draw(random).map(
        (value, region) => 0.5 * series[start - regionCount + region] + Math.sqrt(0.75) * value,
      ),
      start,
    );
  }
  return series;
}

/** One scan from each of these graphs. */
export function simulateScans(
  graphs: Float64Array[],
  regionCount: number,
  frames: number,
  random: Random,
): Scans {
  const series = graphs.map((graph) => simulateSeries(graph, regionCount, frames, random));
  const independent = (frames - 1) / autocorrelationTime(series[0], regionCount);
  return {
    correlations: series.map((scan) => correlateSeries(scan, regionCount)),
    independentFrames: series.map(() => independent),
    fewestFrames: frames,
  };
}
