import { type CohortMean, readCohortMeans } from "@commissure/graph-db/cohort-means";
import type { Database } from "@commissure/graph-db/database";
import { readMeasurements } from "@commissure/graph-db/measurements";
import type { Layer, Visit } from "@commissure/graph-db/model";
import type { NetworkOwner } from "@commissure/graph-db/networks/find";
import { addToMean, emptyMean, meanSoFar, type RunningMean } from "@commissure/science/connectome/mean";
import { convertFc } from "../data/matrices.ts";
import { RequestError } from "../errors.ts";
import type { JobContext } from "../jobs/context.ts";

const LAYERS: Layer[] = ["sc", "fc"];

/** What a visit's or a cohort's networks are thinned from, with FC as r. A cohort has none until its first network. */
export async function fullMatrices(
  db: Database,
  { label, id }: NetworkOwner,
  layers = LAYERS,
): Promise<CohortMean[]> {
  if (label === "Cohort") return (await readCohortMeans(db, id)).filter((mean) => layers.includes(mean.kind));
  const matrices: CohortMean[] = [];
  for (const kind of layers) {
    for await (const { values, measure } of readMeasurements(db, [id], kind)) {
      if (kind === "fc") convertFc(values, measure, "r");
      matrices.push({ kind, measure: kind === "fc" ? "r" : measure, visitCount: 1, values });
    }
  }
  return matrices;
}

/** Each pair's mean over the visits that have it. FC is averaged as Fisher z and given as r. */
export async function meanMatrices({ db, signal }: JobContext, visits: Visit[]): Promise<CohortMean[]> {
  const means: CohortMean[] = [];
  for (const kind of LAYERS) {
    const ids = visits.filter((visit) => visit.kinds.includes(kind)).map((visit) => visit.id);
    const measures = new Set<string>();
    let totals: RunningMean | undefined;
    for await (const { values, measure } of readMeasurements(db, ids, kind)) {
      signal.throwIfAborted();
      if (kind === "fc") convertFc(values, measure, "z");
      measures.add(kind === "fc" ? "r" : measure);
      if (measures.size > 1) {
        throw new RequestError(
          `These visits' SC comes in different measures (${[...measures].join(" and ")}), which have no mean. Choose visits that share one.`,
        );
      }
      totals ??= emptyMean(values.length);
      addToMean(totals, values);
    }
    if (!totals) continue;
    const values = meanSoFar(totals);
    if (kind === "fc") convertFc(values, "z", "r");
    means.push({ kind, measure: [...measures][0], visitCount: ids.length, values });
  }
  return means;
}
