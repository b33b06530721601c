import type { Overlap } from "@commissure/science/replication/edge-overlap";
import type { EffectMap } from "../../models/findings.ts";
import type { Layout } from "../../models/layout.ts";

/** One study's or one site's own estimates. */
export interface Estimates extends Pick<EffectMap, "estimate" | "se" | "margin" | "n"> {
  study: string;
  site: string | null;
  original: boolean;
}

/** The random-effects summary of every outcome. `n` is the total over the pooled estimates. */
export interface PooledMap
  extends EffectMap,
    Record<"count" | "tau" | "i2" | "heterogeneityP" | "predictionMargin", Float64Array> {}

/** How one new study's map compares with the original's. NaN where it does not apply. */
export interface Agreement {
  study: string;
  effect: string;
  correlation: number;
  /** One-sided, that the maps are unrelated. */
  p: number;
  /** The original's findings that the study could test, and how many of those it confirmed. */
  findings: number;
  sameSign: number;
  replicated: number;
}

export interface ReplicatedEffect {
  /** What is pooled: sites or studies. */
  parts: Estimates[];
  /** Each study as a whole, the original first. */
  studies: Estimates[];
  pooled: PooledMap;
  /** For each outcome, how many new studies confirmed the original's finding. */
  confirmations: Float64Array;
  agreement: Agreement[];
}

export interface NetworkOverlap extends Overlap {
  study: string;
  network: string;
  originalEdges: number;
  edges: number;
}

export interface CouplingAgreement {
  study: string;
  network: string;
  correlation: number;
  p: number;
  /** One weight per region. */
  original: Float64Array;
  replication: Float64Array;
}

/** The artifact `replication`. Models fill `layout` and `effects`, and learned networks the last two. */
export interface Replication {
  runId: string;
  analysis: string;
  atlasId: string;
  headlines: { study: string; headline: string }[];
  layout: Layout | null;
  effects: ReplicatedEffect[];
  overlaps: NetworkOverlap[];
  couplings: CouplingAgreement[];
}
