import type { Random } from "../random/random.ts";
import type { Anatomy } from "./anatomy.ts";

/** The ages, in years, from which and before which each kind of partial-correlation edge is present. */
export const PARTIAL_AGES = {
  stable: [0, Infinity],
  early: [12, Infinity],
  late: [16, Infinity],
  transient: [14, 18],
} as const;

export type PartialPattern = keyof typeof PARTIAL_AGES;

/** The planted effects. Pairs are positions in the triangle, and regions are positions in the atlas. */
export interface Truth {
  /** Pairs with a tract, whose FC and SC both rise with age. */
  strengthening: number[];
  /** Regions whose FC follows their SC more closely with age. That also moves the FC of their tracts. */
  coupling: number[];
  /** One connected set of pairs whose FC is lower in the group `case` than in `control`. */
  groupDifference: number[];
  /** The only pairs with a partial correlation, in the time series and in the regional values. */
  partial: Record<PartialPattern, number[]>;
}

export function plantTruth(anatomy: Anatomy, random: Random): Truth {
  const { regions, source, target, tract, affinity } = anatomy;
  const share = (fraction: number): number => Math.ceil(fraction * regions.length);
  const ends = (pair: number): number[] => [source[pair], target[pair]];
  const shuffledRegions = random.shuffle(regions.map((_, region) => region));
  const shuffledPairs = random.shuffle(Array.from(tract.keys()));

  const coupling = shuffledRegions.slice(0, share(0.12));
  const uncoupled = shuffledPairs.filter((pair) => !ends(pair).some((end) => coupling.includes(end)));
  const strengthening = uncoupled.filter((pair) => tract[pair] > 3).slice(0, share(0.4));

  const centre = regions[shuffledRegions[regions.length - 1]];
  const members = shuffledRegions.filter((region) => regions[region].network === centre.network).slice(0, 7);
  const groupDifference = shuffledPairs.filter((pair) => ends(pair).every((end) => members.includes(end)));

  // Few edges per region keep every partial correlation large enough to find.
  const degree = new Int32Array(regions.length);
  const taken = new Set<number>();
  const wire = (candidates: number[], count: number, mostEdges: number): number[] => {
    const wired: number[] = [];
    for (const pair of candidates) {
      if (wired.length === count) break;
      if (taken.has(pair) || Math.max(degree[source[pair]], degree[target[pair]]) >= mostEdges) continue;
      wired.push(pair);
      taken.add(pair);
      for (const end of ends(pair)) degree[end]++;
    }
    return wired;
  };
  const byAffinity = shuffledPairs.toSorted((a, b) => affinity[b] - affinity[a]);
  const stable = wire(byAffinity, share(1.3), 3);
  const aroundHub = (hub: number): number[] => [
    ...wire(
      byAffinity.filter((pair) => ends(pair).includes(hub)),
      Math.min(5, share(0.05)),
      8,
    ),
    ...wire(
      shuffledPairs.filter((pair) => tract[pair] > 0),
      share(0.1),
      4,
    ),
  ];
  const [early, late, transient] = [1, 2, 3].map((place) =>
    aroundHub(shuffledRegions[regions.length - place]),
  );
  return { strengthening, coupling, groupDifference, partial: { stable, early, late, transient } };
}
