import { rm } from "node:fs/promises";
import { parseSettings } from "@commissure/formats/import/settings";
import type { Database } from "@commissure/graph-db/database";
import { forgetJobs } from "@commissure/graph-db/imports";
import type { Job, Json, Study } from "@commissure/graph-db/model";
import { findStudyByName } from "@commissure/graph-db/studies";
import { RequestError } from "../errors.ts";
import type { ComputeService } from "../service.ts";
import { type CommitInput, whyNotReady } from "./commit.ts";
import { isBeingImported, jobsNaming, previewInputOf } from "./jobs.ts";
import { loadPrepared, type Preview, type PreviewInput, previewFolder } from "./prepared.ts";
import { findUpload, removeUpload, updateUpload } from "./uploads.ts";

export interface ImportServices {
  home: string;
  db: Database;
  compute: ComputeService;
}

const STUDY_NAME = /^[^\p{Cc}]{1,100}$/u;
/** Each holds a copy of the upload's values, so older ones make way. */
const PREVIEWS_KEPT = 3;

async function dropPreviews(
  { home, db, compute }: ImportServices,
  uploadId: string,
  ids: string[],
): Promise<void> {
  for (const id of ids) {
    await compute.cancel(id);
    await rm(previewFolder(home, uploadId, id), { recursive: true, force: true, maxRetries: 3 });
  }
  await forgetJobs(db, ids);
}

/** Queues the reading of an upload. `readPreview` gives its report once the job has succeeded. */
export async function submitPreview(
  services: ImportServices,
  given: PreviewInput,
  createdBy: string,
): Promise<Job> {
  const { home, db, compute } = services;
  const input = { ...given, study: given.study.trim() };
  if (!STUDY_NAME.test(input.study))
    throw new RequestError("A study's name is one line of 1 to 100 characters.");
  parseSettings(input.request.settings);
  const study = await findStudyByName(db, input.study);
  const job = await compute.submit({
    kind: "import-preview",
    title: `Preview an import into ${input.study}`,
    studyIds: study ? [study.id] : [],
    input: input as unknown as Json,
    createdBy,
  });
  const earlier = findUpload(home, input.uploadId)?.previewIds ?? [];
  const inUse = earlier.length >= PREVIEWS_KEPT && (await isBeingImported(db, input.uploadId));
  const old = inUse ? [] : earlier.slice(0, 1 - PREVIEWS_KEPT);
  updateUpload(home, input.uploadId, ({ previewIds }) => ({
    previewIds: [...previewIds.filter((id) => !old.includes(id)), job.id],
  }));
  if (old.length > 0) await dropPreviews(services, input.uploadId, old);
  return job;
}

export function readPreview(home: string, job: Job): Promise<Preview> {
  if (job.state !== "succeeded") throw new RequestError(job.error ?? `This preview is ${job.state}.`);
  return loadPrepared(previewFolder(home, previewInputOf(job).uploadId, job.id), "preview");
}

/** Removes an upload with its previews, unless an import is still reading it. Tells whether it did. */
export async function discardUpload(services: ImportServices, uploadId: string): Promise<boolean> {
  if (await isBeingImported(services.db, uploadId)) return false;
  await dropPreviews(services, uploadId, findUpload(services.home, uploadId)?.previewIds ?? []);
  await removeUpload(services.home, uploadId);
  return true;
}

/** Removes the files that wait to be imported into a study, which hold its people's data too. */
export async function discardUploadsFor(services: ImportServices, study: Study): Promise<void> {
  const previews = await jobsNaming(services.db, "import-preview", study.name);
  for (const uploadId of new Set(previews.map((job) => previewInputOf(job).uploadId)))
    await discardUpload(services, uploadId);
}

/** Queues the writing of what a preview showed. Its upload is removed once that has succeeded. */
export async function submitCommit(
  services: ImportServices,
  previewJob: Job,
  createdBy: string,
): Promise<Job> {
  const { home, compute } = services;
  const preview = await readPreview(home, previewJob);
  if (!preview.ready) throw whyNotReady(preview);
  const input: CommitInput = { ...previewInputOf(previewJob), previewId: previewJob.id };
  const draft = {
    kind: "import",
    title: `Import into ${input.study}`,
    studyIds: previewJob.studyIds,
    createdBy,
  };
  const job = await compute.submit({ ...draft, input: input as unknown as Json });
  // Otherwise it stays for another try, until it is discarded or expires.
  compute
    .finished(job.id)
    .then(() => discardUpload(services, input.uploadId))
    .catch(() => {});
  return job;
}
