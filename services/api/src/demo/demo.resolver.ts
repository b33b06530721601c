import { createDemo, demoStudies, removeDemo } from "@commissure/compute/demo/demo";
import type { Study } from "@commissure/graph-db/model";
import { Ctx, ID, Mutation, Query, Resolver } from "type-graphql";
import { maySee, requireAllStudies } from "../access/principal.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { StudyType } from "../studies/study.types.ts";
import { importServices } from "../uploads/uploads.ts";

@Resolver()
export class DemoResolver {
  @Requires("viewer")
  @Query(() => [StudyType], { description: "The demo's simulated studies; empty where there is no demo." })
  async demoStudies(@Ctx() { db, principal }: Context): Promise<Study[]> {
    return (await demoStudies(db)).filter(({ id }) => maySee(principal, [id]));
  }

  @Requires("analyst")
  @Mutation(() => [StudyType], {
    description:
      "Imports two simulated studies and finishes a run of each analysis. It answers after about a minute; `jobs` shows the progress. Repeating it adds nothing.",
  })
  async createDemo(@Ctx() context: Context): Promise<Study[]> {
    requireAllStudies(context.principal);
    await context.audit("import", "the demo");
    return createDemo(importServices(context));
  }

  @Requires("admin")
  @Mutation(() => [ID], {
    description:
      "Deletes the demo's studies, with every cohort and run that drew on them. Returns the studies' ids.",
  })
  async removeDemo(@Ctx() context: Context): Promise<string[]> {
    requireAllStudies(context.principal);
    await context.audit("delete study", "the demo");
    return (await removeDemo(importServices(context))).map(({ id }) => id);
  }
}
