import dynamic from "next/dynamic";
import type { ComponentType } from "react";
import type { Run } from "../runs/run.ts";

/**
 * The figures of a finished run, by its analysis's name. An analysis that is not listed gets its networks as a
 * matrix and a glass brain. The run page adds the headline, notes, tables and methods around either.
 *
 * Load each with `next/dynamic`. A bundle holds the figures that are on the page, so do not hide any in tabs.
 */
export const RESULT_VIEWS: Record<string, ComponentType<{ run: Run }>> = {
  "joint-ggm": dynamic(() => import("./joint-ggm/development.tsx").then((module) => module.DevelopmentView)),
  "joint-gcn": dynamic(() => import("./joint-gcn/prediction.tsx").then((module) => module.PredictionView)),
  "joint-gcn-apply": dynamic(() =>
    import("./joint-gcn-apply/applied.tsx").then((module) => module.AppliedModelView),
  ),
  measures: dynamic(() => import("./measures/measures.tsx").then((module) => module.MeasuresView)),
  trajectories: dynamic(() =>
    import("./trajectories/trajectories.tsx").then((module) => module.TrajectoriesView),
  ),
  "edge-model": dynamic(() => import("./edge-model/edge-model.tsx").then((module) => module.EdgeModelView)),
  compare: dynamic(() => import("./compare/comparison.tsx").then((module) => module.ComparisonView)),
  replicate: dynamic(() => import("./replicate/replication.tsx").then((module) => module.ReplicationView)),
  quality: dynamic(() => import("../studies/quality.tsx").then((module) => module.QualityResult)),
};
