import { distanceBetween, pairDistances } from "../connectome/distance.ts";
import { pairEnds, pairIndex } from "../connectome/triangle.ts";
import type { Random } from "../random/random.ts";
import { quantile } from "../statistics/descriptive.ts";
import type { SimulatedRegion } from "./regions.ts";

/** What all simulated people share. The arrays are in triangle order. */
export interface Anatomy {
  regions: readonly SimulatedRegion[];
  source: Int32Array;
  target: Int32Array;
  distance: Float64Array;
  /** How alike two regions are by place and network; the order in which they get wired. */
  affinity: Float64Array;
  /** The logarithm of the typical streamline count; NaN where there is no tract. */
  tract: Float64Array;
  /** Typical FC as Fisher z, before the part that follows SC. */
  baseline: Float64Array;
}

const TRACT_DENSITY = 0.3;

/** Strong within networks, between neighbours and between mirror images, as in real connectomes. */
export function buildAnatomy(regions: readonly SimulatedRegion[], random: Random): Anatomy {
  const { source, target } = pairEnds(regions.length);
  const distance = pairDistances(regions);
  const mirrored = mirroredPairs(regions);
  const hubness = regions.map(() => 0.35 * random.normal());
  // Networks lie along one axis, and those at opposite ends are slightly anticorrelated.
  const networks = random.shuffle([...new Set(regions.map((region) => region.network))]);
  const axis = regions.map((region) => networks.indexOf(region.network) / networks.length);
  const affinity = new Float64Array(distance.length);
  const baseline = new Float64Array(distance.length);
  for (let pair = 0; pair < distance.length; pair++) {
    const [i, j] = [source[pair], target[pair]];
    const together = Number(regions[i].network === regions[j].network);
    const crossing = Number(regions[i].hemisphere !== regions[j].hemisphere);
    const mirror = Number(mirrored.has(pair));
    const nearness = -distance[pair] / 22 - 1.2 * crossing;
    affinity[pair] =
      nearness + 1.2 * together + 3.5 * mirror + hubness[i] + hubness[j] + 0.8 * random.normal();
    const apart = Math.abs(axis[i] - axis[j]);
    baseline[pair] = 0.2 + 0.25 * (together + mirror) - 0.35 * apart + 0.2 * Math.exp(-distance[pair] / 30);
  }
  const weakest = quantile(affinity, 1 - TRACT_DENSITY);
  const tract = affinity.map((value) => (value >= weakest ? 2.3 + 0.9 * (value - weakest) : Number.NaN));
  return { regions, source, target, distance, affinity, tract, baseline };
}

/** Each region with the one nearest to its reflection in the midline. */
function mirroredPairs(regions: readonly SimulatedRegion[]): Set<number> {
  return new Set(
    regions.flatMap((region, i) => {
      const gaps = regions.map((other) => distanceBetween({ ...region, x: -region.x }, other));
      const j = gaps.indexOf(Math.min(...gaps));
      return i === j ? [] : [pairIndex(regions.length, i, j)];
    }),
  );
}
