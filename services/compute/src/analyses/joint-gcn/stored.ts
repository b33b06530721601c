import type { Database } from "@commissure/graph-db/database";
import { findJobs } from "@commissure/graph-db/jobs";
import type { Atlas } from "@commissure/graph-db/model";
import { type Connectomes, MODALITIES, triangleOf } from "@commissure/science/joint-gcn/graph";
import { firstIntegers } from "@commissure/science/prediction/problem";
import { mean, standardDeviation } from "@commissure/science/statistics/descriptive";
import { RequestError } from "../../errors.ts";
import { readResult } from "../../results/stored-table.ts";
import { isRun } from "../../runs/run.ts";
import type { StoredModel } from "./report.ts";

/** An artifact of an earlier joint-gcn run, which must be on this atlas. */
export async function readEarlier<Value extends { atlasId: string }>(
  db: Database,
  runId: string,
  artifact: string,
  atlas: Atlas,
): Promise<Value> {
  const [job] = await findJobs(db, [runId]);
  const usable = job && isRun(job) && job.input.analysis === "joint-gcn" && job.state === "succeeded";
  const value = usable && (await readResult<Value>(db, runId, "value", artifact));
  if (!value) throw new RequestError("The setting run must name a joint-gcn run that has succeeded.");
  if (job.stale)
    throw new RequestError(
      "That run used a participant who has since withdrawn. Run it again, and name the new run.",
    );
  if (value.atlasId === atlas.id) return value;
  throw new RequestError(
    `That run was on another atlas than these visits (${atlas.name}). Import both studies with the same --atlas.`,
  );
}

export function edgeLevels(
  connectomes: Connectomes,
  rows = firstIntegers(connectomes.count),
): StoredModel["levels"] {
  return MODALITIES.map((modality) => {
    const levels = Array.from(rows, (scan) => mean(triangleOf(connectomes, modality, scan)));
    return { mean: mean(levels), sd: standardDeviation(levels) };
  });
}

/** Warns where tested visits look unlike the training visits, as after other preprocessing. */
export function shiftNotes(trained: StoredModel["levels"], tested: StoredModel["levels"]): string[] {
  return MODALITIES.flatMap((modality, index) => {
    const shift = Math.abs(tested[index].mean - trained[index].mean) / trained[index].sd;
    if (!(shift > 1)) return [];
    return `Mean ${modality.toUpperCase()} lies ${shift.toFixed(1)} standard deviations from that of the training visits. If scanner or preprocessing differ, the predictions may be biased.`;
  });
}
