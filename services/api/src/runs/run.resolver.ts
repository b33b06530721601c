import type { Run, RunOutput } from "@commissure/compute/runs/run";
import { submitRun } from "@commissure/compute/runs/submit";
import { findCohorts } from "@commissure/graph-db/cohorts";
import { pageOfJobs } from "@commissure/graph-db/jobs";
import type { Cohort, Job, Network } from "@commissure/graph-db/model";
import { discardRun } from "@commissure/graph-db/runs";
import { emptyTrash } from "@commissure/graph-db/trash";
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from "type-graphql";
import { requireRun, requireStudy } from "../access/lookups.ts";
import { requireRole } from "../access/principal.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { type Connection, connectionOf, PageArgs, paginate } from "../graphql/connection.ts";
import { Json } from "../graphql/scalars.ts";
import { NetworkType } from "../networks/network.types.ts";
import { CohortType } from "../studies/study.types.ts";
import { loadNetworks } from "./results.ts";
import { RunReportType, RunType, SampleInput } from "./run.types.ts";
import { requireSample } from "./samples.ts";

const RunConnection = connectionOf("Run", () => RunType);
const RUN_ID = { description: "The run's id." };

@Resolver(() => RunType)
export class RunResolver {
  @Requires("viewer")
  @Query(() => RunType, { description: "One run." })
  run(@Arg("id", () => ID, RUN_ID) id: string, @Ctx() context: Context): Promise<Run> {
    return requireRun(context, id);
  }

  @Requires("viewer")
  @Query(() => RunConnection, { description: "The runs that you may see, newest first." })
  async runs(
    @Arg("study", () => String, {
      nullable: true,
      description: "Only runs that drew on this study, by name or id.",
    })
    study: string | null,
    @Arg("analysis", () => String, { nullable: true, description: "Only runs of this analysis." }) analysis:
      | string
      | null,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Promise<Connection<Job>> {
    const studyId = study == null ? null : (await requireStudy(context, study)).id;
    const filter = { scope: context.principal.scope, kind: "run", studyId, analysis };
    return paginate(page, (slice) => pageOfJobs(context.db, filter, slice));
  }

  @Requires("analyst")
  @Mutation(() => RunType, {
    description: "Queues an analysis and returns at once. Follow it with `jobProgress`.",
  })
  async startRun(
    @Arg("analysis", () => String, { description: "A name from `analyses`." }) analysis: string,
    @Arg("samples", () => [SampleInput], { description: "The studies or cohorts, in order." })
    samples: SampleInput[],
    @Arg("parameters", () => Json, {
      nullable: true,
      description: "Settings by name, as JSON values or as text.",
    })
    parameters: Record<string, unknown> | null,
    @Ctx() context: Context,
  ): Promise<Run> {
    return submitRun(context.compute, {
      analysis,
      samples: await Promise.all(samples.map(async (sample) => requireSample(context, sample))),
      parameters: parameters ?? {},
      createdBy: context.principal.name,
      findRun: (id) => requireRun(context, id),
    });
  }

  @Requires("analyst")
  @Mutation(() => ID, {
    description: "Deletes a run and its results. Another token's run needs an admin. Returns its id.",
  })
  async deleteRun(@Arg("id", () => ID, RUN_ID) id: string, @Ctx() context: Context): Promise<string> {
    const run = await requireRun(context, id);
    if (run.createdBy !== context.principal.name) requireRole(context.principal, "admin");
    await context.audit("delete run", `${run.title} (${id})`);
    await context.compute.cancel(id);
    await discardRun(context.db, id);
    await emptyTrash(context.db);
    return id;
  }

  @FieldResolver(() => String, { description: "The analysis's name." })
  analysis(@Root() run: Run): string {
    return run.input.analysis;
  }

  @FieldResolver(() => Json, { description: "Every setting, with the defaults and the seed filled in." })
  parameters(@Root() run: Run): object {
    return run.input.parameters;
  }

  @FieldResolver(() => [CohortType], {
    description: "The frozen visits that it was given, one cohort per sample.",
  })
  async cohorts(@Root() run: Run, @Ctx() context: Context): Promise<Cohort[]> {
    const cohorts = await Promise.all(run.input.cohortIds.map((id) => context.loadById(findCohorts, id)));
    return cohorts.filter((cohort) => cohort !== undefined);
  }

  @FieldResolver(() => RunReportType, {
    nullable: true,
    description: "What it found. Null until it has succeeded.",
  })
  report(@Root() run: Run): RunOutput | null {
    return run.output;
  }

  @FieldResolver(() => [NetworkType], { description: "The networks that it learned." })
  networks(@Root() run: Run, @Ctx() context: Context): Promise<Network[]> {
    return loadNetworks(context, run);
  }
}
