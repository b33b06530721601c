export const SCAN_KINDS = ["sc", "fc", "timeseries"] as const;
export type ScanKind = (typeof SCAN_KINDS)[number];

export const KIND_NAMES = { sc: "SC", fc: "FC", timeseries: "time series", regional: "regional values" };

/** Files that say how to read a scan. */
export interface Companions {
  /** Its region order, as labels or coordinates. */
  regions?: string;
  /** probtrackx: the streamlines kept from each seed. */
  waytotal?: string;
  /** XCP-D: censored frames, displacement by frame, and the summary of both. */
  outliers?: string;
  motion?: string;
  quality?: string;
  /** XCP-D: the denoised image's metadata. */
  sidecar?: string;
}

/** Where one scan's numbers are. */
export interface ScanSource {
  kind: ScanKind;
  file: string;
  companions: Companions;
  /** Absent for a stack, until its list of ids is read. */
  participant?: string;
  visit?: string;
  /** What the layout knows of the file's contents. */
  variable?: string;
  measure?: string;
  stackAxis?: "first" | "last";
  /** Its place in a stack. */
  slice?: { index: number; count: number };
}

/** One scan in atlas order, with NaN for missing. */
export interface Scan {
  /** A strict upper triangle, or frames × regions. */
  values: Float32Array;
  missingRegions: number[];
  repairs: string[];
  warnings: string[];
  /** Where the file or its layout tells. */
  measure?: string;
  frames?: number;
  /** Mean framewise displacement in millimetres, where the pipeline gave it. */
  motion?: number;
  /** In seconds, where the pipeline gave it. */
  repetitionTime?: number;
  /** What put the regions in order. */
  orderedBy: "labels" | "coordinates" | "position";
  reordered?: boolean;
  /** Coordinates that the atlas has none to compare with. All scans must then agree on them. */
  uncheckedOrder?: string;
  /** FC: the evidence on whether it is r or z. */
  peak?: number;
  diagonal?: "one" | "infinite" | "constant" | "varying";
  /** Time series: what the file's rows were. */
  rows?: "frames" | "regions";
}
