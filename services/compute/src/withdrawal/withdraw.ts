import type { Database } from "@commissure/graph-db/database";
import type { Participant, Study } from "@commissure/graph-db/model";
import { unfinishedJobsWith } from "@commissure/graph-db/withdrawal";
import type { ComputeService } from "../service.ts";
import type { WithdrawalInput, WithdrawalOutput } from "./job.ts";

/** Removes a participant's data everywhere, and returns once it is gone. */
export async function withdraw(
  db: Database,
  compute: ComputeService,
  study: Study,
  participant: Participant,
  createdBy: string,
): Promise<WithdrawalOutput> {
  // The job cancels any that start later, but only this stops their threads and clears their files at once.
  const stopped = await unfinishedJobsWith(db, study.id, participant.id);
  for (const id of stopped) await compute.cancel(id);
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
