import { distanceBetween, type Point } from "../../connectome/distance.ts";

/** Millimetres between a region's mirror image and its partner. */
const FURTHEST = 20;

/** Pairs regions that are each the nearest to the other's mirror image. −1 marks a region without a partner. */
export function partnersByPosition(points: Point[]): Int32Array {
  const nearest = points.map((point) => {
    const distances = points.map((other) =>
      other.x * point.x < 0 ? distanceBetween({ ...point, x: -point.x }, other) : Number.POSITIVE_INFINITY,
    );
    const least = Math.min(...distances);
    return least <= FURTHEST ? distances.indexOf(least) : -1;
  });
  return Int32Array.from(nearest, (other, region) => (nearest[other] === region ? other : -1));
}

const SIDE = /(?<![a-z])(?:(left|lh|l)|right|rh|r)(?![a-z])/i;

/** Pairs labels that differ only in their side, such as `Precentral_L` and `Precentral_R`. */
export function partnersByLabel(labels: string[]): Int32Array {
  const partners = new Int32Array(labels.length).fill(-1);
  const sided = [...labels.keys()].filter((region) => SIDE.test(labels[region]));
  for (const pair of Map.groupBy(sided, (region) => labels[region].replace(SIDE, "")).values()) {
    const lefts = pair.filter((region) => SIDE.exec(labels[region])?.[1]);
    if (pair.length === 2 && lefts.length === 1) [partners[pair[0]], partners[pair[1]]] = [pair[1], pair[0]];
  }
  return partners;
}

/** NaN for a region without a partner. */
export function bilateralMean(map: Float64Array, partners: Int32Array): Float64Array {
  return map.map((value, region) =>
    partners[region] < 0 ? Number.NaN : (value + map[partners[region]]) / 2,
  );
}
