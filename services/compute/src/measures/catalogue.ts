/** Measures are computed and kept by family, since those of one family share their work. */
export type Family = "connectivity" | "coupling" | "paths" | "neighbourhood" | "modules" | "nulls";

export interface MeasureEntry {
  family: Family;
  /** One value for the whole brain, for each region or for each pair of networks. */
  shape: "whole" | "regions" | "blocks";
  description: string;
}

const entry = (family: Family, shape: MeasureEntry["shape"], description: string): MeasureEntry => ({
  family,
  shape,
  description,
});

/** Kept values follow this order, so raise `DEFINITIONS` after changing it or any formula. */
export const MEASURES = {
  mean: entry("connectivity", "whole", "The mean weight of all pairs, negative ones included."),
  within: entry("connectivity", "whole", "The mean weight of pairs in the same network."),
  between: entry("connectivity", "whole", "The mean weight of pairs in different networks."),
  segregation: entry("connectivity", "whole", "(within − between) / within, with negative weights as zero."),
  strength: entry("connectivity", "regions", "A region's total positive weight."),
  block: entry("connectivity", "blocks", "The mean weight between two networks, or within one."),
  coupling: entry(
    "coupling",
    "regions",
    "Spearman's correlation of a region's SC with its FC, over its tracts.",
  ),
  density: entry(
    "paths",
    "whole",
    "The share of pairs that are edges; below its target where too few weights are positive.",
  ),
  "path-length": entry(
    "paths",
    "whole",
    "The mean distance between connected regions, with 1 / weight as an edge's length.",
  ),
  "global-efficiency": entry("paths", "whole", "The mean inverse distance between regions."),
  "nodal-efficiency": entry("paths", "regions", "A region's mean inverse distance to the others."),
  betweenness: entry(
    "paths",
    "regions",
    "The share of shortest paths between other regions that pass through a region.",
  ),
  clustering: entry(
    "neighbourhood",
    "regions",
    "How strongly a region's neighbours are joined, relative to the largest weight.",
  ),
  transitivity: entry("neighbourhood", "whole", "The same over all connected triples."),
  "local-efficiency": entry(
    "neighbourhood",
    "regions",
    "How well a region's neighbours reach each other without it.",
  ),
  modularity: entry("modules", "whole", "Newman's Q of the best Louvain partition."),
  participation: entry("modules", "regions", "How evenly a region's weight is spread over the networks."),
  "normalised-clustering": entry(
    "nulls",
    "whole",
    "Mean clustering over that of random graphs with the same degrees.",
  ),
  "normalised-transitivity": entry("nulls", "whole", "Transitivity over that of those graphs."),
  "normalised-path-length": entry("nulls", "whole", "Path length over that of those graphs."),
  "normalised-efficiency": entry("nulls", "whole", "Global efficiency over that of those graphs."),
  "small-worldness": entry("nulls", "whole", "Normalised clustering over normalised path length."),
};

export const DEFINITIONS = 2;

export type MeasureName = keyof typeof MEASURES;

export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

export function measuresOf(family: Family): MeasureName[] {
  return MEASURE_NAMES.filter((name) => MEASURES[name].family === family);
}

/** Whether the family is measured on thinned graphs, once for each density. */
export function isSwept(family: Family): boolean {
  return family !== "connectivity" && family !== "coupling";
}
