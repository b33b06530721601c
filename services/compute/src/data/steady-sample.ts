import type { MeasurementKind, Visit } from "@commissure/graph-db/model";

/** Up to `count` visits with those measurements. The order of ids is arbitrary and fixed, so the choice is too. */
export function steadySample(visits: Visit[], needs: MeasurementKind[], count: number): Visit[] {
  return visits
    .filter(({ kinds }) => needs.every((kind) => kinds.includes(kind)))
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .slice(0, count);
}
