import type { JobState } from "@commissure/graph-db/model";
import { Field, Float, ID, ObjectType } from "type-graphql";
import { enumOf } from "../graphql/enums.ts";

export const JobStateEnum = enumOf<JobState>("JobState", "Where a job stands.", {
  queued: "Waiting for its turn.",
  running: "Under way, or interrupted and about to resume.",
  succeeded: "Done; all its results can be read.",
  failed: "Ended with an `error`, and left nothing behind.",
  cancelled: "Ended on request, and left nothing behind.",
});

@ObjectType("Progress", { description: "How far a job has come." })
export class ProgressType {
  @Field(() => Float, { description: "The part that is done, from 0 to 1." })
  fraction!: number;

  @Field(() => String, { description: "What it is doing." })
  stage!: string;

  @Field(() => Float, { nullable: true, description: "An estimate in seconds, once there is one." })
  secondsLeft!: number | null;
}

@ObjectType("LiveCurve", {
  description: "A curve that grows while a job runs, such as one fold's training loss.",
})
export class LiveCurveType {
  @Field(() => String, { description: "Which curve it is." })
  series!: string;

  @Field(() => [Float], { description: "The steps so far, such as epochs." })
  x!: number[];

  @Field(() => [Float], { description: "The value at each step." })
  y!: number[];
}

@ObjectType("Job", { description: "Work that goes on in the background, such as an import or a run." })
export class JobType {
  @Field(() => ID, { description: "Its id." })
  id!: string;

  @Field(() => String, { description: "What sort of work it is, such as `run` or `import`." })
  kind!: string;

  @Field(() => String, { description: "What it does, for people." })
  title!: string;

  @Field(() => JobStateEnum, { description: "Where it stands." })
  state!: string;

  @Field(() => String, { nullable: true, description: "Why it failed, and what to do about it." })
  error!: string | null;

  @Field(() => String, { description: "The name of the token that started it." })
  createdBy!: string;

  @Field(() => String, { description: "When it was queued, in ISO 8601." })
  createdAt!: string;

  @Field(() => String, { nullable: true, description: "When it last started, in ISO 8601." })
  startedAt!: string | null;

  @Field(() => String, { nullable: true, description: "When it ended, in ISO 8601." })
  finishedAt!: string | null;
}
