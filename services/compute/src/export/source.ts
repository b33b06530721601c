import { findAtlases } from "@commissure/graph-db/atlases";
import type { Database } from "@commissure/graph-db/database";
import {
  type FilledMeasurement,
  measuresOfVisits,
  readMeasurements,
} from "@commissure/graph-db/measurements";
import type { MeasurementKind, Visit } from "@commissure/graph-db/model";
import { findStudies } from "@commissure/graph-db/studies";
import { visitsOfStudy } from "@commissure/graph-db/visits";
import { visitColumn } from "../data/columns.ts";
import { convertFc } from "../data/matrices.ts";
import { loadSamples, type PooledSample, poolSamples } from "../data/samples.ts";
import { RequestError } from "../errors.ts";

export interface DataOrder {
  of: { studyId: string } | { cohortId: string };
  kinds: MeasurementKind[];
  /** Without it, FC stays as it was imported; where that differs between visits, it becomes r. */
  fcMeasure?: "r" | "z";
}

/** The data to export. Its visits' `kinds` hold only those that were asked for. */
export interface Source extends PooledSample {
  labels: string[];
  measures: Partial<Record<MeasurementKind, string>>;
  /** In the order of the visits that have that kind. */
  read(kind: MeasurementKind): AsyncGenerator<FilledMeasurement>;
}

async function loadPool(db: Database, of: DataOrder["of"]): Promise<PooledSample> {
  if ("cohortId" in of) return poolSamples(await loadSamples(db, [of.cohortId], { everyVisit: true }));
  const [studies, visits] = await Promise.all([findStudies(db, [of.studyId]), visitsOfStudy(db, of.studyId)]);
  return { studies, visits, atlas: (await findAtlases(db, [studies[0].atlasId]))[0] };
}

/** Two studies may use the same id, site or family for different people, so each gets its study's name. */
function keepStudiesApart({ visits, studies }: PooledSample): Visit[] {
  if (studies.length === 1) return visits;
  const [study, site, family] = ["study", "site", "family"].map(
    (name) => visitColumn(visits, studies, name).values as string[],
  );
  return visits.map((visit, row) => ({
    ...visit,
    participantId: `${study[row]}: ${visit.participantId}`,
    site: site[row],
    family: family[row],
    phenotypes: { source_study: study[row], ...visit.phenotypes },
  }));
}

export async function openSource(db: Database, { of, kinds, fcMeasure }: DataOrder): Promise<Source> {
  const pool = await loadPool(db, of);
  const visits = keepStudiesApart(pool)
    .map((visit) => ({ ...visit, kinds: visit.kinds.filter((kind) => kinds.includes(kind)) }))
    .filter((visit) => visit.kinds.length > 0);
  if (visits.length === 0)
    throw new RequestError(`No visit has ${kinds.join(" or ")}, so there is nothing to export.`);

  const measures: Source["measures"] = {};
  for (const { kind, names } of await measuresOfVisits(
    db,
    visits.map((visit) => visit.id),
  )) {
    if (!kinds.includes(kind)) continue;
    if (kind === "sc" && names.length > 1) {
      throw new RequestError(
        `These visits' SC comes in different measures (${names.join(" and ")}). Export each study on its own, or leave SC out.`,
      );
    }
    measures[kind] = kind === "fc" ? (fcMeasure ?? (names.length > 1 ? "r" : names[0])) : names[0];
  }

  async function* read(kind: MeasurementKind): AsyncGenerator<FilledMeasurement> {
    const ids = visits.filter((visit) => visit.kinds.includes(kind)).map((visit) => visit.id);
    const measure = measures[kind] as string;
    let row = 0;
    for await (const measurement of readMeasurements(db, ids, kind)) {
      // Going on would put every later matrix beside the wrong person.
      if (measurement.visitId !== ids[row]) break;
      if (kind === "fc") convertFc(measurement.values, measurement.measure, measure === "z" ? "z" : "r");
      yield { ...measurement, measure };
      row++;
    }
    if (row < ids.length) throw new RequestError("Some data were removed during the export. Export again.");
  }
  return {
    ...pool,
    visits,
    labels: pool.atlas.regions.map((region) => region.label),
    measures,
    read,
  };
}
