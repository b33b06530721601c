import type { Run } from "@commissure/compute/runs/run";
import { inputHashesOfRun } from "@commissure/graph-db/run-inputs";
import { Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import type { Context } from "../context.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { RunType } from "./run.types.ts";

@Resolver(() => RunType)
export class RunInputsResolver {
  @FieldResolver(() => [String], {
    description:
      "The SHA-256 of every imported file behind the visits that it used, sorted and without names.",
    complexity: 5 * COSTLY,
  })
  inputHashes(@Root() run: Run, @Ctx() { db }: Context): Promise<string[]> {
    return inputHashesOfRun(db, run.id);
  }
}
