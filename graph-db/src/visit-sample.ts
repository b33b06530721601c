import type { Database } from "./database.ts";
import type { MeasurementKind, Visit } from "./model.ts";
import { readVisits } from "./visits.ts";

/** Up to `limit` visits with that measurement. The order of ids is arbitrary and fixed, so it is a steady sample. */
export function sampleVisits(
  db: Database,
  owner: { label: "Study" | "Cohort"; id: string },
  kind: MeasurementKind,
  limit: number,
): Promise<Visit[]> {
  const path =
    owner.label === "Study"
      ? "(:Study {id: $id})-[:ENROLLED]->()-[:ATTENDED]->"
      : "(:Cohort {id: $id})-[:INCLUDES]->";
  return readVisits(
    db,
    `MATCH ${path}(visit:Visit) WHERE $kind IN visit.kinds WITH visit ORDER BY visit.id LIMIT toInteger($limit)`,
    { id: owner.id, kind, limit },
  );
}
