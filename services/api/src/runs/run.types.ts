import { Field, Float, InputType, Int, ObjectType } from "type-graphql";
import { Json } from "../graphql/scalars.ts";
import { JobType } from "../jobs/job.types.ts";

@ObjectType("Run", {
  description: "One analysis of some visits. Its results appear whole, once it has succeeded.",
})
export class RunType extends JobType {
  @Field(() => String, {
    nullable: true,
    description: "Why its results no longer match the data, or null while they do.",
  })
  stale!: string | null;
}

@ObjectType("RunReport", { description: "What a run found, in words and counts." })
export class RunReportType {
  @Field(() => String, { description: "What was found and how sure it is." })
  headline!: string;

  @Field(() => [String], { description: "What else a reader must know before publishing." })
  notes!: string[];

  @Field(() => String, { description: "A paragraph for a paper's methods section." })
  methods!: string;

  @Field(() => [String], { description: "The works that the methods paragraph cites." })
  citations!: string[];

  @Field(() => Json, { description: "The analysis's own counts and key figures." })
  summary!: object;

  @Field(() => String, { description: "The version of Commissure that made it." })
  version!: string;

  @Field(() => Int, { description: "Visits that went into the result." })
  visitsUsed!: number;

  @Field(() => Int, { description: "People behind those visits." })
  participantsUsed!: number;

  @Field(() => Int, { description: "Visits left out; the table `excluded` names them and says why." })
  visitsExcluded!: number;

  @Field(() => Float, { description: "Wall-clock seconds, without start-up and database time." })
  computeSeconds!: number;
}

@InputType("SampleInput", { description: "The visits to analyse. Give exactly one of the two." })
export class SampleInput {
  @Field(() => String, {
    nullable: true,
    description: "A study's name or id: all the visits that it has now.",
  })
  study?: string | null;

  @Field(() => String, { nullable: true, description: "A cohort's name or id." })
  cohort?: string | null;
}
