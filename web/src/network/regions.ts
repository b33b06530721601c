import type { Region } from "./graph.ts";

const UNASSIGNED = "Unassigned";
const LEFTOVERS = new Set([UNASSIGNED, "Uncertain"]);

export function networkOf(region: Region): string {
  return region.network ?? UNASSIGNED;
}

/** The functional networks in the order that gives each its place and its colour in every view. */
export function networksOf(regions: Region[]): string[] {
  const names = [...new Set(regions.map(networkOf))];
  return names.sort((a, b) => Number(LEFTOVERS.has(a)) - Number(LEFTOVERS.has(b)));
}

/** −1 for the left hemisphere, 1 for the right, and 0 for the midline or where nothing says. */
export function sideOf({ hemisphere, x }: Region): number {
  if (hemisphere) return hemisphere.toLowerCase() === "left" ? -1 : 1;
  return Math.sign(x ?? 0);
}

export type Located = Region & { x: number; y: number; z: number };

export function isLocated(region: Region): region is Located {
  return region.x !== null && region.y !== null && region.z !== null;
}

export interface Block {
  name: string;
  /** The network's position in `networksOf`. */
  color: number;
  /** Region positions, the left hemisphere's first. */
  members: number[];
}

export function networkBlocks(regions: Region[]): Block[] {
  const bySide = regions.map((_, i) => i).sort((a, b) => sideOf(regions[a]) - sideOf(regions[b]));
  return networksOf(regions).map((name, color) => ({
    name,
    color,
    members: bySide.filter((region) => networkOf(regions[region]) === name),
  }));
}
