import { quantile } from "./descriptive.ts";

export type Range = [low: number, high: number];

export function rangeOf(values: ArrayLike<number>): Range {
  return [quantile(values, 0), quantile(values, 1)];
}

/** The part that all ranges cover; null if there is none. */
export function sharedRange(ranges: Range[]): Range | null {
  const low = Math.max(...ranges.map((range) => range[0]));
  const high = Math.min(...ranges.map((range) => range[1]));
  return low <= high ? [low, high] : null;
}
