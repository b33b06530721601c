import type { Database } from "@commissure/graph-db/database";
import { pageOfJobs, unfinishedJobs } from "@commissure/graph-db/jobs";
import type { Job } from "@commissure/graph-db/model";
import type { PreviewInput } from "./prepared.ts";

export function previewInputOf(job: Job): PreviewInput {
  return job.input as unknown as PreviewInput;
}

/** The jobs that name a study, which need not exist yet. A withdrawal leaves finished imports without an input. */
export async function jobsNaming(
  db: Database,
  kind: "import" | "import-preview",
  study: string,
): Promise<Job[]> {
  const { items } = await pageOfJobs(
    db,
    { scope: null, kind },
    { offset: 0, limit: Number.MAX_SAFE_INTEGER },
  );
  return items.filter((job) => job.input !== null && previewInputOf(job).study === study);
}

/** The imports and previews that began before their study existed. */
export async function earlyJobIds(db: Database, study: string): Promise<string[]> {
  const jobs = [
    ...(await jobsNaming(db, "import", study)),
    ...(await jobsNaming(db, "import-preview", study)),
  ];
  return jobs.filter(({ studyIds }) => studyIds.length === 0).map(({ id }) => id);
}

export async function isBeingImported(db: Database, uploadId: string): Promise<boolean> {
  const jobs = await unfinishedJobs(db);
  return jobs.some((job) => job.kind === "import" && previewInputOf(job).uploadId === uploadId);
}
