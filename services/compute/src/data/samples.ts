import { findAtlases } from "@commissure/graph-db/atlases";
import { membersOfCohort } from "@commissure/graph-db/cohort-members";
import { findCohorts } from "@commissure/graph-db/cohorts";
import type { Database } from "@commissure/graph-db/database";
import type { Atlas, Study, Visit } from "@commissure/graph-db/model";
import { findStudies } from "@commissure/graph-db/studies";
import { visitsOfCohort } from "@commissure/graph-db/visits";
import type { Sample } from "../analyses/analysis.ts";
import type { StoredSelection } from "../cohorts/cohorts.ts";
import { screenStudy } from "../cohorts/screening.ts";
import { RequestError } from "../errors.ts";

async function loadSample(db: Database, cohortId: string, everyVisit: boolean): Promise<Sample> {
  const [[cohort], visits] = await Promise.all([findCohorts(db, [cohortId]), visitsOfCohort(db, cohortId)]);
  if (!cohort) throw new RequestError("A cohort of this run has been deleted.");
  const studies = await findStudies(db, cohort.studyIds);
  const atlases = await findAtlases(
    db,
    studies.map((study) => study.atlasId),
  );
  const sample = { name: cohort.name, studies, atlases, visits };
  if (cohort.selection !== null) {
    const members = await membersOfCohort(db, cohort.id);
    const { steps } = cohort.selection as StoredSelection;
    return { ...sample, flow: steps.map((label, step) => ({ label, lost: members.get(step)?.length ?? 0 })) };
  }
  if (everyVisit) return sample;
  const screening = await screenStudy(db, studies[0], visits);
  if (screening.kept.length === 0 && visits.length > 0) throw new RequestError(screening.notes[0]);
  return { ...sample, visits: screening.kept, screening };
}

/** A cohort comes as it was frozen. A whole study comes within the usual limits, unless `everyVisit` is set. */
export function loadSamples(
  db: Database,
  cohortIds: string[],
  { everyVisit = false } = {},
): Promise<Sample[]> {
  return Promise.all(cohortIds.map((id) => loadSample(db, id, everyVisit)));
}

export interface PooledSample {
  studies: Study[];
  atlas: Atlas;
  visits: Visit[];
}

function distinct<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

/** The samples as one, each visit once. Refuses studies on different atlases. */
export function poolSamples(samples: Sample[]): PooledSample {
  const studies = distinct(samples.flatMap((sample) => sample.studies));
  const atlases = distinct(samples.flatMap((sample) => sample.atlases));
  if (atlases.length > 1) {
    const uses = studies.map(
      ({ name, atlasId }) => `${name} uses ${atlases.find(({ id }) => id === atlasId)?.name}`,
    );
    throw new RequestError(
      `These studies have different atlases and cannot be pooled: ${uses.join("; ")}. Import them with the same --atlas.`,
    );
  }
  return { studies, atlas: atlases[0], visits: distinct(samples.flatMap((sample) => sample.visits)) };
}
