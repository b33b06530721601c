import { unfinishedJobs } from "@commissure/graph-db/jobs";
import type { Study } from "@commissure/graph-db/model";
import { discardStudy } from "@commissure/graph-db/studies";
import { emptyTrash } from "@commissure/graph-db/trash";
import { discardUploadsFor, type ImportServices } from "../import/submit.ts";

/** Deletes a study with every cohort, job and upload that drew on it. After a crash, the next start finishes the work. */
export async function deleteStudy(services: ImportServices, study: Study): Promise<void> {
  const { db, compute } = services;
  for (const job of await unfinishedJobs(db))
    if (job.studyIds.includes(study.id)) await compute.cancel(job.id);
  await discardUploadsFor(services, study);
  await discardStudy(db, study.id);
  await emptyTrash(db);
}
