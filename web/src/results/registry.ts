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
  quality: dynamic(() => import("../studies/quality.tsx").then((module) => module.QualityResult)),
};
