import { findCohortByName } from "@commissure/graph-db/cohorts";
import type { Database } from "@commissure/graph-db/database";
import { forgetJobs } from "@commissure/graph-db/imports";
import { pageOfJobs } from "@commissure/graph-db/jobs";
import type { Cohort, Job, Study } from "@commissure/graph-db/model";
import { findStudyByName } from "@commissure/graph-db/studies";
import { createCohort } from "../cohorts/cohorts.ts";
import { USUAL_MOTION_LIMIT } from "../cohorts/criteria.ts";
import { deleteStudy } from "../data/deletion.ts";
import { RequestError } from "../errors.ts";
import { type ImportServices, submitCommit, submitPreview } from "../import/submit.ts";
import { createUpload } from "../import/uploads.ts";
import { materialiseNetwork } from "../networks/materialise.ts";
import { runTitle, submitRun } from "../runs/submit.ts";
import { DEMO_COHORTS, DEMO_RUNS, DEMO_STUDIES, type DemoRun } from "./plan.ts";
import { demoRequest } from "./upload-job.ts";

/** Stands where a token's name would, so that the demo can tell its own runs. */
const CREATOR = "demo";
const MEAN_DENSITY = 0.1;

/** The demo's studies that exist. Real data under the same name are none of them. */
export async function demoStudies(db: Database): Promise<Study[]> {
  const found = await Promise.all(Object.keys(DEMO_STUDIES).map((name) => findStudyByName(db, name)));
  return found.filter((study): study is Study => study?.simulated === true);
}

function nameTaken(name: string): RequestError {
  return new RequestError(
    `The demo needs the name "${name}", which your own data have. Start it in another home, with --home.`,
  );
}

async function importStudy(services: ImportServices, name: string): Promise<Study> {
  const { home, db, compute } = services;
  const existing = await findStudyByName(db, name);
  if (existing?.simulated === false) throw nameTaken(name);
  if (existing) return existing;
  const input = { uploadId: createUpload(home, CREATOR).id, study: name };
  const simulation = await compute.submit({
    kind: "simulation",
    title: `Simulate ${name}`,
    studyIds: [],
    input,
    createdBy: CREATOR,
  });
  await compute.finished(simulation.id).finally(() => forgetJobs(db, [simulation.id]));
  const preview = await submitPreview(services, { ...input, request: demoRequest(name) }, CREATOR);
  await compute.finished((await submitCommit(services, await compute.finished(preview.id), CREATOR)).id);
  return (await findStudyByName(db, name)) as Study;
}

async function demoCohort(db: Database, name: string, studyIds: string[]): Promise<Cohort> {
  const existing = await findCohortByName(db, name);
  if (existing && !existing.studyIds.every((id) => studyIds.includes(id))) throw nameTaken(name);
  const usual = {
    needs: [],
    maxMotion: USUAL_MOTION_LIMIT,
    minFrames: null,
    withoutFlags: [],
    withoutParticipants: [],
  };
  return (
    existing ?? createCohort(db, name, { ...usual, studyIds, conditions: DEMO_COHORTS[name], visits: "all" })
  );
}

async function build(services: ImportServices, tell: (news: string) => void): Promise<Study[]> {
  const { db, compute } = services;
  tell("Simulating and importing the demo's two studies.");
  const studies = await Promise.all(Object.keys(DEMO_STUDIES).map((name) => importStudy(services, name)));
  const studyIds = studies.map(({ id }) => id);
  const cohorts = await Promise.all(Object.keys(DEMO_COHORTS).map((name) => demoCohort(db, name, studyIds)));
  const subjects = [...studies, ...cohorts];
  const { items: earlier } = await pageOfJobs(
    db,
    { scope: studyIds, kind: "run", states: ["queued", "running", "succeeded"] },
    { offset: 0, limit: 1000 },
  );

  async function finish(
    { analysis, samples: names, parameters, followedBy = [] }: DemoRun,
    source?: Job,
  ): Promise<void> {
    const samples = names.map((name) => subjects.find((subject) => subject.name === name) as Study | Cohort);
    const title = runTitle(analysis, names);
    const { id } =
      earlier.find((run) => run.createdBy === CREATOR && run.title === title) ??
      (await submitRun(compute, {
        analysis,
        samples,
        parameters: { ...parameters, ...(source && { run: source.id }) },
        createdBy: CREATOR,
        findRun: async () => source as Job,
      }));
    const run = await compute.finished(id);
    tell(`Finished: ${title}`);
    await Promise.all(followedBy.map((next) => finish(next, run)));
  }

  await Promise.all([
    ...DEMO_RUNS.map((run) => finish(run)),
    ...subjects.map((subject) =>
      materialiseNetwork(db, compute, { subject, density: MEAN_DENSITY, createdBy: CREATOR }),
    ),
  ]);
  return studies;
}

let building: Promise<Study[]> | undefined;

/** Makes whatever the demo still lacks, so it also mends one that was interrupted, and returns when all is finished. */
export function createDemo(
  services: ImportServices,
  tell: (news: string) => void = () => {},
): Promise<Study[]> {
  building ??= build(services, tell).finally(() => {
    building = undefined;
  });
  return building;
}

/** Deletes the demo's studies, with every cohort and run that drew on them. */
export async function removeDemo(services: ImportServices): Promise<Study[]> {
  const studies = await demoStudies(services.db);
  for (const study of studies) await deleteStudy(services, study);
  return studies;
}
