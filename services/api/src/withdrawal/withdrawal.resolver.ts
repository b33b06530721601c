import type { WithdrawalOutput } from "@commissure/compute/withdrawal/job";
import { withdraw } from "@commissure/compute/withdrawal/withdraw";
import { findParticipant } from "@commissure/graph-db/participants";
import { Arg, Ctx, Mutation, Resolver } from "type-graphql";
import { requireStudy } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { importServices } from "../uploads/uploads.ts";
import { WithdrawalType } from "./withdrawal.types.ts";

@Resolver()
export class WithdrawalResolver {
  @Requires("admin")
  @Mutation(() => WithdrawalType, {
    description:
      "Removes a participant's data everywhere, for good, and marks the runs that used it as stale.",
  })
  async withdrawParticipant(
    @Arg("study", () => String, { description: "Its name or id." }) studyName: string,
    @Arg("participantId", () => String, { description: "The study's own id for the person, exactly." })
    participantId: string,
    @Ctx() context: Context,
  ): Promise<WithdrawalOutput> {
    const study = await requireStudy(context, studyName);
    const participant = await findParticipant(context.db, study.id, participantId);
    if (!participant)
      throw new ApiError(
        "NOT_FOUND",
        `${study.name} has no participant with exactly that id. Nothing was removed.`,
      );
    await context.audit("withdraw participant", study.name);
    return withdraw(importServices(context), study, participant, context.principal.name);
  }
}
