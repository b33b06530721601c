import { RequestError } from "../errors.ts";
import type { Analysis } from "./analysis.ts";
import { jointGgm } from "./joint-ggm/analysis.ts";
import { quality } from "./quality/analysis.ts";

/** Every analysis, in the order that help and the dashboard list them. A new one is one line here. */
export const ANALYSES: Analysis[] = [jointGgm, quality];

export function findAnalysis(name: string): Analysis {
  const analysis = ANALYSES.find((candidate) => candidate.name === name);
  if (analysis) return analysis;
  throw new RequestError(
    `There is no analysis "${name}". Choose from: ${ANALYSES.map((a) => a.name).join(", ")}.`,
  );
}
