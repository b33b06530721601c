import type { ComponentType } from "react";
import type { Run } from "../runs/run.ts";
import { QualityResult } from "../studies/quality.tsx";
import { ComparisonView } from "./compare/comparison.tsx";
import { EdgeModelView } from "./edge-model/edge-model.tsx";
import { PredictionView } from "./joint-gcn/prediction.tsx";
import { AppliedModelView } from "./joint-gcn-apply/applied.tsx";
import { DevelopmentView } from "./joint-ggm/development.tsx";
import { MeasuresView } from "./measures/measures.tsx";
import { ReplicationView } from "./replicate/replication.tsx";
import { TrajectoriesView } from "./trajectories/trajectories.tsx";

/**
 * The figures of a finished run, by its analysis's name. An analysis that is not listed gets its networks as a
 * matrix and a glass brain. The run page adds the headline, notes, tables and methods around either.
 *
 * A bundle holds the figures that are on the page, so do not hide any in tabs.
 */
export const RESULT_VIEWS: Record<string, ComponentType<{ run: Run }>> = {
  "joint-ggm": DevelopmentView,
  "joint-gcn": PredictionView,
  "joint-gcn-apply": AppliedModelView,
  measures: MeasuresView,
  trajectories: TrajectoriesView,
  "edge-model": EdgeModelView,
  compare: ComparisonView,
  replicate: ReplicationView,
  quality: QualityResult,
};
