import { Field, ID, Int, ObjectType } from "type-graphql";

@ObjectType("Withdrawal", { description: "What was removed when a participant withdrew." })
export class WithdrawalType {
  @Field(() => Int, { description: "Their visits, each with its measurements, networks and kept measures." })
  visitCount!: number;

  @Field(() => Int, { description: "Their rows in the per-visit tables of runs." })
  resultRowCount!: number;

  @Field(() => [ID], { description: "The saved cohorts that held them. Those cohorts' means are gone too." })
  cohortIds!: string[];

  @Field(() => [ID], { description: "The runs that used their data, and the runs built on those." })
  staleRunIds!: string[];

  @Field(() => [ID], {
    description: "The unfinished jobs that might have used their data. Start them again.",
  })
  cancelledJobIds!: string[];
}
