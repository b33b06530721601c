import type { Study, Visit } from "@commissure/graph-db/model";
import type { Sample } from "../../analyses/analysis.ts";
import type { Frame } from "../../models/frame.ts";

const STUDIES: Study[] = ["A", "B"].map((name) => ({
  id: name,
  name,
  atlasId: "atlas",
  simulated: true,
  preprocessing: {},
  createdAt: "",
}));

/** One visit for each of `count` people, in study A unless `details` says B. */
export function visitsOf(count: number, details: (row: number) => Partial<Visit>): Visit[] {
  return Array.from({ length: count }, (_, row) => ({
    id: `visit ${row}`,
    studyId: "A",
    participantKey: `person ${row}`,
    participantId: String(row),
    name: "1",
    age: 8 + (14 * row) / count,
    sex: row % 2 ? "male" : "female",
    site: null,
    family: null,
    motion: null,
    phenotypes: {},
    kinds: ["fc"],
    ...details(row),
  }));
}

export function frameOf(visits: Visit[]): Frame {
  return {
    visits,
    studies: STUDIES.filter(({ id }) => visits.some(({ studyId }) => studyId === id)),
    excluded: [],
  };
}

export function sampleOf(name: string, visits: Visit[]): Sample {
  return { name, visits, studies: frameOf(visits).studies, atlases: [] };
}
