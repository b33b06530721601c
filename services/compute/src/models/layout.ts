import type { Atlas, Layer, Region } from "@commissure/graph-db/model";
import { pairCount, pairEnds, pairIndex } from "@commissure/science/connectome/triangle";
import { RequestError } from "../errors.ts";
import { joinedName } from "./outcomes.ts";

/** Outcomes are a map, of every pair or every region, followed by named summaries. */
export interface Layout {
  atlasId: string;
  modality: Layer;
  map: "pairs" | "regions" | null;
  mapLength: number;
  summaries: string[];
}

export function layoutOf(atlas: Atlas, modality: Layer, map: Layout["map"], summaries: string[]): Layout {
  const size = atlas.regions.length;
  return {
    atlasId: atlas.id,
    modality,
    map,
    mapLength: map ? { pairs: pairCount(size), regions: size }[map] : 0,
    summaries,
  };
}

/** The two regions of each entry of the map; a region's are both itself. */
export function mapEnds(
  { map, mapLength }: Layout,
  { regions }: Atlas,
): { source: Int32Array; target: Int32Array } {
  const own = new Int32Array(mapLength).map((_, region) => region);
  return map === "pairs" ? pairEnds(regions.length) : { source: own, target: own };
}

export function pairPosition({ regions }: Atlas, source: Region, target: Region): number {
  if (source.index === target.index) throw new RequestError("An edge joins two different regions.");
  return pairIndex(regions.length, source.index, target.index);
}

export function outcomeNamer(layout: Layout, atlas: Atlas): (outcome: number) => string {
  const { source, target } = mapEnds(layout, atlas);
  return (outcome) => {
    if (outcome >= layout.mapLength) return layout.summaries[outcome - layout.mapLength];
    const [first, second] = [source[outcome], target[outcome]].map((region) => atlas.regions[region].label);
    return layout.map === "pairs" ? joinedName(first, second) : first;
  };
}
