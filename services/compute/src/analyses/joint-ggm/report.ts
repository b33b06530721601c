import type { Pattern } from "@commissure/science/joint-ggm/changes/change";
import type { Method } from "@commissure/science/joint-ggm/edges/methods";
import type { Enrichment } from "@commissure/science/joint-ggm/summaries/enrichment";
import type { GlobalMeasures } from "@commissure/science/joint-ggm/summaries/networks";
import type { GroupDefinition } from "./grouping.ts";
import type { Input } from "./selection.ts";

/** The artifacts that the API reads back. Regions are atlas positions, and groups count from 1. */

export const REPORT_ARTIFACT = "joint-ggm";
export const PAIRS_ARTIFACT = "joint-ggm-pairs";

export type { Enrichment, GlobalMeasures, Pattern };
export type Tier = "error-controlled" | "exploratory";

export interface RegionPair {
  source: number;
  target: number;
}

export interface NetworkDegree {
  network: string;
  within: number;
  touching: number;
}

export interface GroupReport extends GroupDefinition {
  position: number;
  participantCount: number;
  edgeCount: number;
  stableEdgeCount: number | null;
  measures: GlobalMeasures;
  matchedMeasures: GlobalMeasures;
  networkDegrees: NetworkDegree[];
}

export interface ChangeReport extends RegionPair {
  tier: Tier;
  pattern: Pattern;
  /** Null for a steady trend. */
  differingGroups: number[] | null;
  onset: number | null;
  difference: number;
  q: number | null;
  probability: number | null;
}

export interface PatternReport {
  pattern: Pattern;
  tier: Tier;
  changes: ChangeReport[];
  hubs: (Enrichment & { region: number })[];
  enrichment: (Enrichment & { network: string; significant: boolean })[];
}

export interface Retention extends NetworkDegree {
  /** As shares of the first group's edges; null where it has none. */
  retainedWithin: number | null;
  retainedTouching: number | null;
}

export interface Report {
  atlasId: string;
  regionCount: number;
  method: Method;
  input: Input;
  groupBy: string;
  ordered: boolean;
  covariates: string[];
  fdr: number;
  refits: number;
  lambda1: number | null;
  lambda2: number | null;
  scoreMeaning: string;
  droppedRegions: number[];
  groups: GroupReport[];
  patterns: PatternReport[];
  common: { edges: RegionPair[]; retention: Retention[] };
}

/** One group's triangles on the whole atlas. The pairs of a dropped region are NaN, or zero in byte arrays. */
export interface GroupPairs {
  score: Float32Array;
  psi: Float32Array;
  partial: Float32Array;
  /** Half the width of the partial correlation's 95% interval, in Fisher's z. */
  margin: Float32Array;
  significant: Uint8Array;
  refitCount: Uint8Array;
}
