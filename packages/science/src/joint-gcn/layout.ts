import { roundUp } from "../kernels/runtime.ts";

/**
 * In kernel memory, regions come in blocks of sixteen: the eight even ones, then their eight odd partners.
 * Pooling neighbours then needs no shuffle. The last block is padded with zeros.
 */
export function positionOf(region: number): number {
  return (region & ~15) + 8 * (region & 1) + ((region >> 1) & 7);
}

export function widthOf(regionCount: number): number {
  return roundUp(regionCount, 16);
}

/** Neighbouring regions are pooled in twos; the last of an odd number gets an empty partner. */
export function poolCount(regionCount: number): number {
  return Math.ceil(regionCount / 2);
}

/** Copies one value per region into a padded row. */
export function scatterRegions(values: ArrayLike<number>, row: Float32Array): void {
  for (let region = 0; region < values.length; region++) row[positionOf(region)] = values[region];
}
