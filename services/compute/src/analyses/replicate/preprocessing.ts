import type { Atlas } from "@commissure/graph-db/model";
import { observedMean, rowsOf } from "@commissure/science/edge-model/outcomes";
import { median } from "@commissure/science/statistics/descriptive";
import { loadEdges } from "../../models/outcomes.ts";
import { listed } from "../../models/wording.ts";
import type { AnalysisContext } from "../analysis.ts";
import { withoutGlobalSignal } from "../compare/processing.ts";
import type { Rerun } from "./trials.ts";

const SAMPLED_VISITS = 15;

/** Effects are estimated within studies, so they can be pooled, but the reader must know what they were measured on. */
export async function preprocessingNotes(
  context: AnalysisContext,
  atlas: Atlas,
  reruns: Rerun[],
): Promise<string[]> {
  const levels = await Promise.all(
    reruns.map(async ({ result }) => {
      const visits = result.used.filter(({ kinds }) => kinds.includes("fc"));
      const spaced = visits.filter((_, at) => at % Math.ceil(visits.length / SAMPLED_VISITS) === 0);
      return median(rowsOf(await loadEdges(context, spaced, atlas, "fc")).map(observedMean));
    }),
  );
  const centred = withoutGlobalSignal(levels).map((at) => reruns[at].trial.study);
  if (centred.length === 0) return [];
  return [
    `The global signal seems to have been removed in ${listed(centred)} only. That alone can make effects differ, and it fixes the whole-brain mean near zero.`,
  ];
}
