import type { Database } from "@commissure/graph-db/database";
import { cancelJob } from "@commissure/graph-db/jobs";
import {
  eraseParticipant,
  finishedRunsOn,
  forgetInImports,
  lockParticipant,
  markStale,
  markWithdrawn,
  participantIdOf,
  recordWithdrawal,
  unfinishedJobsWith,
} from "@commissure/graph-db/withdrawal";
import { RequestError } from "../errors.ts";
import type { JobKind } from "../jobs/context.ts";
import type { RunInput } from "../runs/run.ts";
import { withdrawalMark } from "./marks.ts";
import { removeRows } from "./tables.ts";

export type WithdrawalInput = { studyId: string; participantKey: string };

export type WithdrawalOutput = {
  visitCount: number;
  resultRowCount: number;
  cohortIds: string[];
  staleRunIds: string[];
  cancelledJobIds: string[];
};

const STALE_REASON = "A participant whose data it used has withdrawn. Run it again before you publish.";

async function removeEverywhere(
  transaction: Database,
  { studyId, participantKey }: WithdrawalInput,
): Promise<WithdrawalOutput> {
  const visitIds = await lockParticipant(transaction, participantKey);
  const participantId = await participantIdOf(transaction, participantKey);
  if (participantId === undefined) throw new RequestError("This participant has been withdrawn already.");
  // A cancelled job cannot publish, so from here on the finished runs are all that there will be.
  const cancelledJobIds: string[] = [];
  for (const id of await unfinishedJobsWith(transaction, studyId, participantKey)) {
    if (await cancelJob(transaction, id)) cancelledJobIds.push(id);
  }
  const runs = await finishedRunsOn(transaction, studyId, participantKey);
  const stale = new Set<string>();
  for (const { id, input, used } of runs) {
    const builtOn = (JSON.parse(input) as RunInput).parameters.run;
    if (used || stale.has(builtOn as string)) stale.add(id);
  }
  await markStale(transaction, [...stale], STALE_REASON);
  const resultRowCount = await removeRows(
    transaction,
    runs.map((run) => run.id),
    visitIds,
  );
  await forgetInImports(transaction, studyId, participantId);
  await markWithdrawn(transaction, studyId, withdrawalMark(studyId, participantId));
  const cohortIds = await eraseParticipant(transaction, participantKey);
  return { visitCount: visitIds.length, resultRowCount, cohortIds, staleRunIds: [...stale], cancelledJobIds };
}

export const withdrawalJob: JobKind = {
  name: "withdrawal",
  tasks: [],
  concurrency: 1,
  // It all happens in the transaction that ends the job, so a crash or a cancellation leaves no half withdrawal.
  execute: async ({ job }) => ({
    output: null,
    publish: async (transaction) => {
      await recordWithdrawal(
        transaction,
        job.id,
        await removeEverywhere(transaction, job.input as WithdrawalInput),
      );
    },
  }),
};
