import { pageOfJobs } from "@commissure/graph-db/jobs";
import type { Participant, Study } from "@commissure/graph-db/model";
import { unfinishedJobsWith } from "@commissure/graph-db/withdrawal";
import { discardUpload, type ImportServices, previewInputOf } from "../import/submit.ts";
import type { WithdrawalInput, WithdrawalOutput } from "./job.ts";

/** Files that wait to be imported into the study may hold the person's data too. */
async function discardUploadsFor(services: ImportServices, study: Study): Promise<void> {
  const everything = { offset: 0, limit: Number.MAX_SAFE_INTEGER };
  const { items } = await pageOfJobs(services.db, { scope: null, kind: "import-preview" }, everything);
  const previews = items.map(previewInputOf).filter((preview) => preview.study === study.name);
  for (const uploadId of new Set(previews.map((preview) => preview.uploadId)))
    await discardUpload(services, uploadId);
}

/** Removes a participant's data everywhere, and returns once it is gone. */
export async function withdraw(
  services: ImportServices,
  study: Study,
  participant: Participant,
  createdBy: string,
): Promise<WithdrawalOutput> {
  const { db, compute } = services;
  // The job cancels any that start later, but only this stops their threads and clears their files at once.
  const stopped = await unfinishedJobsWith(db, study.id, participant.id);
  for (const id of stopped) await compute.cancel(id);
  await discardUploadsFor(services, study);
  const input: WithdrawalInput = { studyId: study.id, participantKey: participant.id };
  const job = await compute.submit({
    kind: "withdrawal",
    title: `Withdraw a participant from ${study.name}`,
    studyIds: [study.id],
    input,
    createdBy,
  });
  const output = (await compute.finished(job.id)).output as WithdrawalOutput;
  return { ...output, cancelledJobIds: [...stopped, ...output.cancelledJobIds] };
}
