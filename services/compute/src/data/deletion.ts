import type { Database } from "@commissure/graph-db/database";
import { unfinishedJobs } from "@commissure/graph-db/jobs";
import { discardStudy } from "@commissure/graph-db/studies";
import { emptyTrash } from "@commissure/graph-db/trash";
import type { ComputeService } from "../service.ts";

/** Deletes a study with every cohort and job that drew on it. After a crash, the next start finishes the work. */
export async function deleteStudy(db: Database, compute: ComputeService, studyId: string): Promise<void> {
  for (const job of await unfinishedJobs(db))
    if (job.studyIds.includes(studyId)) await compute.cancel(job.id);
  await discardStudy(db, studyId);
  await emptyTrash(db);
}
