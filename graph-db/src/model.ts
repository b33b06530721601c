/** What the database holds. `docs/graph-model.md` draws it. */

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Atlas {
  /** A built-in name, or a hash of the user's table. Only studies with the same id may be pooled. */
  id: string;
  name: string;
  description: string;
  builtIn: boolean;
  regions: Region[];
}

export interface Region {
  /** The 0-based position in every matrix on this atlas. */
  index: number;
  /** Unique within the atlas. */
  label: string;
  /** MNI millimetres. */
  x: number | null;
  y: number | null;
  z: number | null;
  hemisphere: "left" | "right" | null;
  /** The functional network, or the lobe where the atlas has no networks. */
  network: string | null;
}

export interface Study {
  id: string;
  name: string;
  atlasId: string;
  simulated: boolean;
  /** What the user or the pipeline declared, such as `{ globalSignalRegression: "yes" }`. */
  preprocessing: Record<string, string>;
  createdAt: string;
}

export interface Participant {
  /** Identifies the person across all studies; a visit's `participantKey`. */
  id: string;
  studyId: string;
  /** The study's own id for the person, as text. */
  participantId: string;
}

export type Phenotype = string | number;

export interface Visit {
  id: string;
  studyId: string;
  /** Identifies the person across all studies. */
  participantKey: string;
  /** The study's own id for the person, as text. */
  participantId: string;
  /** The study's own name for the visit. */
  name: string;
  /** Years, at this visit. */
  age: number | null;
  sex: "female" | "male" | "other" | null;
  site: string | null;
  family: string | null;
  /** Mean framewise displacement in millimetres. */
  motion: number | null;
  /** The participant table's other columns. A missing value has no key. */
  phenotypes: Record<string, Phenotype>;
  kinds: MeasurementKind[];
}

/**
 * `sc` and `fc` are strict upper triangles, `timeseries` is frames × regions by rows, without censored
 * frames, and `regional` is one value per region. All are float32 in atlas order, with NaN for missing.
 */
export type MeasurementKind = "sc" | "fc" | "timeseries" | "regional";

export interface Measurement {
  id: string;
  visitId: string;
  kind: MeasurementKind;
  /** `r` or `z` for FC, as imported; for SC such as `count` or `sift2`. */
  measure: string;
  /** True for FC that the importer computed from time series. */
  derived: boolean;
  missingRegions: number[];
  /** The retained frames behind a time series or the FC derived from it. */
  frames: number | null;
  /** Preprocessing notes and the importer's repairs. */
  notes: string[];
  sourceFile: string;
  /** SHA-256, in hexadecimal. */
  sourceHash: string;
}

export interface Cohort {
  id: string;
  /** A run on a whole study freezes that study's visits as an unsaved cohort under the study's name. */
  name: string;
  saved: boolean;
  studyIds: string[];
  /** The criteria and the exclusion flow, where criteria chose the visits. */
  selection: Json;
  createdAt: string;
}

export const EDGE_TYPES = ["SC", "FC", "COUPLING", "PARTIAL", "CHANGE", "EFFECT"] as const;
/** `EFFECT` holds the findings of the statistical models. */
export type EdgeType = (typeof EDGE_TYPES)[number];

export type Layer = "sc" | "fc";

export type Attributes = Record<string, string | number | boolean>;

/** Undirected edges of one type, stored once each. `COUPLING` runs from the SC layer to the FC layer. */
export interface EdgeSet {
  type: EdgeType;
  /** The layer of both ends. Without it, `SC` edges lie in the SC layer and the others in the FC layer. */
  layer?: Layer;
  source: ArrayLike<number>;
  target: ArrayLike<number>;
  weight: ArrayLike<number>;
  /** Further properties, one value per edge. */
  attributes?: Record<string, ArrayLike<string | number | boolean>>;
}

export interface NetworkDraft {
  name: string;
  /** What it is, such as `visit`, `cohort-mean`, `group` or `pattern`. */
  kind: string;
  /** How its edges were chosen, as a sentence that every view shows. */
  rule: string;
  /** What the weights mean, with their unit. */
  weightMeaning: string;
  atlasId: string;
  /** Further properties of the network, such as `{ group: 2 }`. */
  attributes?: Attributes;
  edges: EdgeSet[];
}

export interface Network extends Omit<NetworkDraft, "edges"> {
  id: string;
  attributes: Attributes;
  studyIds: string[];
  edgeTypes: EdgeType[];
  edgeCount: number;
}

export type JobState = "queued" | "running" | "succeeded" | "failed" | "cancelled";

export interface Job {
  id: string;
  /** `run` for an analysis; other kinds are listed in the compute service. */
  kind: string;
  title: string;
  state: JobState;
  /** Only those who may see all these studies may see the job. */
  studyIds: string[];
  input: Json;
  output: Json;
  error: string | null;
  fraction: number;
  stage: string;
  /** Why a run's result no longer matches the data, or null while it does. */
  stale: string | null;
  createdBy: string;
  createdAt: string;
  startedAt: string | null;
  finishedAt: string | null;
}
