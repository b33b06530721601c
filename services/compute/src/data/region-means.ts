import type { Database } from "@commissure/graph-db/database";
import { measurementsOfVisits, readMeasurements } from "@commissure/graph-db/measurements";
import type { Layer, Measurement } from "@commissure/graph-db/model";
import { regionMeans } from "@commissure/science/connectome/region-means";
import { LRUCache } from "lru-cache";
import { convertFc } from "./matrices.ts";

/** Clicking from region to region then reads each matrix once. Entries expire, since people may withdraw. */
const known = new LRUCache<string, Float32Array>({ max: 4000, ttl: 10 * 60_000, ttlAutopurge: true });

const keyOf = ({ id, sourceHash }: Measurement): string => `${id} ${sourceHash}`;

/** By visit id, each region's mean weight with all other regions. FC is averaged as Fisher z and given as r. */
export async function regionMeansOfVisits(
  db: Database,
  visitIds: string[],
  kind: Layer,
  regionCount: number,
): Promise<Map<string, Float32Array>> {
  const byVisit = new Map<string, Float32Array>();
  for (const measurement of await measurementsOfVisits(db, visitIds)) {
    const means = measurement.kind === kind && known.get(keyOf(measurement));
    if (means) byVisit.set(measurement.visitId, means);
  }
  const unread = visitIds.filter((id) => !byVisit.has(id));
  for await (const { values, ...measurement } of readMeasurements(db, unread, kind)) {
    if (kind === "fc") convertFc(values, measurement.measure, "z");
    const means = regionMeans(values, regionCount);
    if (kind === "fc") convertFc(means, "z", "r");
    known.set(keyOf(measurement), means);
    byVisit.set(measurement.visitId, means);
  }
  return byVisit;
}
