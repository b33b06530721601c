import { debounce, parseAsString, useQueryState } from "nuqs";
import { useMemo, useSyncExternalStore } from "react";
import { createStore } from "../design/store.ts";
import type { Region } from "./graph.ts";

/** One region's label, or an edge's two. Labels link views whatever their region order. */
const hovered = createStore<string[]>([]);

export function hover(...labels: string[]): void {
  if (labels.join("\n") !== hovered.get().join("\n")) hovered.set(labels);
}

/** The label of the region that was clicked, kept in the address. */
export function useSelectedRegion(): [string | null, (label: string | null) => void] {
  return useQueryState("region");
}

const searchText = parseAsString.withDefault("").withOptions({ limitUrlUpdates: debounce(300) });

export function useRegionSearch(): [string, (text: string) => void] {
  return useQueryState("find", searchText);
}

/** What all views pick out: some regions with all their edges, or a single edge with its two ends. */
export interface Focus {
  regions: number[];
  isEdge: boolean;
}

export function matchingRegions(regions: Region[], text: string): number[] {
  const wanted = text.trim().toLowerCase();
  if (!wanted) return [];
  return regions.flatMap(({ label, network }, i) =>
    label.toLowerCase().includes(wanted) || network?.toLowerCase().includes(wanted) ? [i] : [],
  );
}

/** The pointer comes first, then the search, then the selection. */
export function useFocus(regions: Region[]): Focus | null {
  const pointed = useSyncExternalStore(hovered.subscribe, hovered.get, hovered.get);
  const [selected] = useSelectedRegion();
  const [search] = useRegionSearch();
  return useMemo(() => {
    const find = (label: string | null): number => regions.findIndex((region) => region.label === label);
    const ends = pointed.map(find);
    if (ends.length > 0 && !ends.includes(-1)) return { regions: ends, isEdge: ends.length === 2 };
    const matches = matchingRegions(regions, search);
    if (matches.length > 0) return { regions: matches, isEdge: false };
    return find(selected) >= 0 ? { regions: [find(selected)], isEdge: false } : null;
  }, [regions, pointed, selected, search]);
}
