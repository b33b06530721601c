import type { Atlas } from "@commissure/graph-db/model";
import { distanceBetween, type Point } from "@commissure/science/connectome/distance";
import { createRandom } from "@commissure/science/random/random";
import { type MapAgreement, mapAgreement } from "@commissure/science/replication/map-agreement";

export const MAP_NULLS = 4999;

export const MORAN_CITATION =
  "Wagner HH, Dray S (2015). Generating spatially constrained null models for irregularly spaced data using Moran spectral randomization methods. Methods in Ecology and Evolution 6:1169-1178.";

/** Two maps of one value per region. Without coordinates there is a correlation and no p. */
export function regionalAgreement(
  { regions }: Atlas,
  a: Float64Array,
  b: Float64Array,
  seed: number,
): MapAgreement {
  const placed = regions.every(({ x, y, z }) => x !== null && y !== null && z !== null);
  const distance = placed
    ? (i: number, j: number): number => distanceBetween(regions[i] as Point, regions[j] as Point)
    : null;
  return mapAgreement(a, b, distance, MAP_NULLS, createRandom(seed));
}
