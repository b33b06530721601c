import type { MeasurementKind } from "@commissure/graph-db/model";

/** Mean framewise displacement, in millimetres, above which a scan is usually left out. */
export const USUAL_MOTION_LIMIT = 0.2;
/** The retained fMRI below which a scan is usually left out. */
export const USUAL_MINUTES = 4;

export const QUALITY_FLAGS = ["duplicate", "outlier", "missing-regions"] as const;
export type QualityFlag = (typeof QUALITY_FLAGS)[number];

/** Every part that is given must hold. A visit without a value never passes. */
export type Condition = {
  column: string;
  atLeast?: number | null;
  above?: number | null;
  atMost?: number | null;
  below?: number | null;
  oneOf?: string[] | null;
  noneOf?: string[] | null;
};

export type Criteria = {
  studyIds: string[];
  needs: MeasurementKind[];
  conditions: Condition[];
  maxMotion: number | null;
  /** Null asks for `USUAL_MINUTES`, where the repetition time is known. */
  minFrames: number | null;
  withoutFlags: QualityFlag[];
  /** Participant ids, as `STUDY: ID` where two studies use the id. */
  withoutParticipants: string[];
  /** Which of a person's remaining visits stay. */
  visits: "all" | "first" | "last";
};
