import { positionOf, widthOf } from "./layout.ts";

/** A graph is symmetric, so its panels of sixteen columns begin at the diagonal. That halves a cohort's memory. */
export function packedLength(regionCount: number): number {
  const width = widthOf(regionCount);
  return (width * (width + 16)) / 2;
}

/** Fills `packed` from a symmetric square, for the kernel `graphProduct`. */
export function packGraph(square: Float64Array, regionCount: number, packed: Float32Array): void {
  const width = widthOf(regionCount);
  for (let first = 0, panel = 0; first < regionCount; panel += 16 * (width - first), first += 16) {
    const end = Math.min(first + 16, regionCount);
    for (let i = first; i < regionCount; i++) {
      const row = panel + 16 * (positionOf(i) - first) - first;
      for (let j = first; j < end; j++) packed[row + positionOf(j)] = square[i * regionCount + j];
    }
  }
}
