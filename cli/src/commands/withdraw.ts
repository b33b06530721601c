import { RequestError } from "@commissure/compute/errors";
import { agrees, canAsk } from "../ask.ts";
import { withServer } from "../connection.ts";
import type { CommandDefinition, CommonOptions } from "../options.ts";
import { printResult } from "../output.ts";

interface WithdrawOptions extends CommonOptions {
  study: string;
  yes?: boolean;
}

interface Withdrawal {
  visitCount: number;
  resultRowCount: number;
  cohortIds: string[];
  staleRunIds: string[];
  cancelledJobIds: string[];
}

const WITHDRAW = `mutation ($study: String!, $participantId: String!) {
  withdrawal: withdrawParticipant(study: $study, participantId: $participantId) {
    visitCount resultRowCount cohortIds staleRunIds cancelledJobIds
  }
}`;

async function withdraw(participantId: string, options: WithdrawOptions): Promise<void> {
  const { study, yes } = options;
  if (!yes && canAsk() && !(await agrees(`Remove ${participantId} of ${study} for good?`, false))) {
    throw new RequestError("Nothing was removed.");
  }
  const { withdrawal } = await withServer(options, (client) =>
    client.graphql<{ withdrawal: Withdrawal }>(WITHDRAW, { study, participantId }),
  );
  const listed = (heading: string, ids: string[]): string[] =>
    ids.length > 0 ? [heading, ...ids.map((id) => `  ${id}`)] : [];
  const lines = [
    `Removed. Visits: ${withdrawal.visitCount}; rows of results: ${withdrawal.resultRowCount}; cohorts that held them: ${withdrawal.cohortIds.length}.`,
    ...listed("These runs are now stale:", withdrawal.staleRunIds),
    ...listed("These jobs were cancelled; start them again:", withdrawal.cancelledJobIds),
    "Earlier exports and backups, and your own files, still hold their data.",
  ];
  printResult(options, withdrawal, lines.join("\n"));
}

export const withdrawCommand: CommandDefinition = (program) =>
  program
    .command("withdraw")
    .description("Remove a participant's data everywhere, and mark the runs that used it as stale.")
    .argument("<participant>", "the study's own id for the person")
    .requiredOption("--study <name>", "their study")
    .option("--yes", "do not ask first at a terminal")
    .action((participant, _options, command) => withdraw(participant, command.optsWithGlobals()));
