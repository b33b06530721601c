import { isFinished, pageOfJobs } from "@commissure/graph-db/jobs";
import type { Job, JobState } from "@commissure/graph-db/model";
import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
  type SubscribeResolverData,
  Subscription,
} from "type-graphql";
import { requireJob } from "../access/lookups.ts";
import { requireRole } from "../access/principal.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { type Connection, connectionOf, PageArgs, paginate } from "../graphql/connection.ts";
import { JobStateEnum, JobType, LiveCurveType, ProgressType } from "./job.types.ts";

const JobConnection = connectionOf("Job", () => JobType);
const JOB_ID = { description: "The job's or run's id." };

async function watchJob({
  args,
  context,
}: SubscribeResolverData<unknown, { id: string }, Context>): Promise<AsyncIterable<Job>> {
  return context.compute.watch((await requireJob(context, args.id)).id);
}

@Resolver(() => JobType)
export class JobResolver {
  @Requires("viewer")
  @Query(() => JobType, { description: "One job." })
  job(@Arg("id", () => ID, JOB_ID) id: string, @Ctx() context: Context): Promise<Job> {
    return requireJob(context, id);
  }

  @Requires("viewer")
  @Query(() => JobConnection, { description: "The jobs that you may see, newest first." })
  jobs(
    @Arg("states", () => [JobStateEnum], { nullable: true, description: "Only jobs in these states." })
    states: JobState[] | null,
    @Arg("kind", () => String, { nullable: true, description: "Only jobs of this kind, such as `import`." })
    kind: string | null,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db, principal }: Context,
  ): Promise<Connection<Job>> {
    return paginate(page, (slice) => pageOfJobs(db, { scope: principal.scope, states, kind }, slice));
  }

  @Requires("analyst")
  @Mutation(() => JobType, {
    description: "Stops a job or run and discards its partial work. A finished one stays as it is.",
  })
  async cancelJob(@Arg("id", () => ID, JOB_ID) id: string, @Ctx() context: Context): Promise<Job> {
    if ((await requireJob(context, id)).kind === "withdrawal") requireRole(context.principal, "admin");
    await context.compute.cancel(id);
    return requireJob(context, id);
  }

  @Requires("viewer")
  @Subscription(() => JobType, {
    description: "The job now, then about five times a second, ending with its last state.",
    subscribe: watchJob,
  })
  jobProgress(@Root() job: Job, @Arg("id", () => ID, JOB_ID) _id: string): Job {
    return job;
  }

  @FieldResolver(() => ProgressType, { description: "How far it has come." })
  progress(@Root() job: Job, @Ctx() { compute }: Context): ProgressType {
    const live = isFinished(job) ? undefined : compute.progress(job.id);
    return live ?? { fraction: job.fraction, stage: job.stage, secondsLeft: null };
  }

  @FieldResolver(() => [LiveCurveType], {
    description: "The curves that it has reported so far. Empty once it ends.",
  })
  liveCurves(@Root() job: Job, @Ctx() { compute }: Context): LiveCurveType[] {
    const curves = Map.groupBy(compute.progress(job.id)?.points ?? [], (point) => point.series);
    return [...curves].map(([series, points]) => ({
      series,
      x: points.map(({ x }) => x),
      y: points.map(({ y }) => y),
    }));
  }
}
