import { RequestError } from "../errors.ts";
import type { Analysis } from "./analysis.ts";
import { compare } from "./compare/analysis.ts";
import { edgeModel } from "./edge-model/analysis.ts";
import { jointGcn } from "./joint-gcn/analysis.ts";
import { jointGcnApply } from "./joint-gcn-apply/analysis.ts";
import { jointGgm } from "./joint-ggm/analysis.ts";
import { measures } from "./measures/analysis.ts";
import { quality } from "./quality/analysis.ts";
import { replicate } from "./replicate/analysis.ts";
import { trajectories } from "./trajectories/analysis.ts";

/** Every analysis, in the order that help and the dashboard list them. A new one is one line here. */
export const ANALYSES: Analysis[] = [
  jointGcn,
  jointGcnApply,
  jointGgm,
  measures,
  trajectories,
  edgeModel,
  compare,
  replicate,
  quality,
];

export function findAnalysis(name: string): Analysis {
  const analysis = ANALYSES.find((candidate) => candidate.name === name);
  if (analysis) return analysis;
  throw new RequestError(
    `There is no analysis "${name}". Choose from: ${ANALYSES.map((a) => a.name).join(", ")}.`,
  );
}
