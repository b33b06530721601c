import type { Participant, Study } from "@commissure/graph-db/model";
import { emptyTrash } from "@commissure/graph-db/trash";
import { unfinishedJobsWith } from "@commissure/graph-db/withdrawal";
import { discardUploadsFor, type ImportServices } from "../import/submit.ts";
import type { WithdrawalInput, WithdrawalOutput } from "./job.ts";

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
  for (const id of output.cancelledJobIds) await compute.cancel(id);
  await emptyTrash(db);
  return { ...output, cancelledJobIds: [...stopped, ...output.cancelledJobIds] };
}
