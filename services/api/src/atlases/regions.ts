import { findAtlases } from "@commissure/graph-db/atlases";
import type { Atlas, Region } from "@commissure/graph-db/model";
import { LRUCache } from "lru-cache";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";

/** An atlas never changes under its id. */
const atlases = new LRUCache<string, Atlas, Context>({
  max: 100,
  ignoreFetchAbort: true,
  fetchMethod: (id, _stale, { context }) => context.loadById(findAtlases, id),
});

export function loadAtlas(context: Context, id: string): Promise<Atlas> {
  return atlases.forceFetch(id, { context });
}

const fold = (text: string): string => text.trim().toLowerCase();

/** The region with this label, in any letter case. */
export function requireRegion({ name, regions }: Atlas, label: string): Region {
  const region =
    regions.find((each) => each.label === label) ?? regions.find((each) => fold(each.label) === fold(label));
  if (region) return region;
  throw new ApiError(
    "BAD_USER_INPUT",
    `The atlas ${name} has no region "${label}". Its labels look like "${regions[0].label}".`,
  );
}

export function functionalNetworksOf({ regions }: Atlas): string[] {
  return [...new Set(regions.flatMap((region) => region.network ?? []))];
}

/** The indices of the regions in a functional network, named in any letter case. */
export function requireFunctionalNetwork(atlas: Atlas, network: string): number[] {
  const members = atlas.regions.filter(
    (region) => region.network !== null && fold(region.network) === fold(network),
  );
  if (members.length > 0) return members.map((region) => region.index);
  const known = functionalNetworksOf(atlas).join(", ") || "none";
  throw new ApiError(
    "BAD_USER_INPUT",
    `The atlas ${atlas.name} has no network "${network}". It has: ${known}.`,
  );
}
