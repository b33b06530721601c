import { Field, ObjectType } from "type-graphql";
import { enumOf } from "../../graphql/enums.ts";
import { EdgeModelType } from "../edge-model/edge-model.types.ts";

const CheckStatusEnum = enumOf("CheckStatus", "The outcome of a comparability check.", {
  pass: "The cohorts are alike in this.",
  adjusted: "They differ, and the comparison accounts for it.",
  warning: "They may differ, and it could not be accounted for.",
  fail: "A difference could not be told from this, so none is reported.",
});

@ObjectType("ComparabilityCheck", { description: "One thing besides the brain in which cohorts may differ." })
export class ComparabilityCheckType {
  @Field(() => String, { description: "What was looked at, such as age or site." })
  check!: string;

  @Field(() => CheckStatusEnum, { description: "The outcome." })
  status!: string;

  @Field(() => String, { description: "What was seen, in plain words." })
  detail!: string;
}

@ObjectType("Comparison", {
  description:
    "Cohorts compared with the first. Unless they are `comparable`, effects hold plain differences and no tests.",
})
export class ComparisonType extends EdgeModelType {
  @Field(() => Boolean, { description: "Whether every check allows a difference to be reported." })
  comparable!: boolean;

  @Field(() => [ComparabilityCheckType], { description: "In the order that they are made." })
  checks!: ComparabilityCheckType[];

  @Field(() => String, { nullable: true, description: "What to do instead, where they are not comparable." })
  advice!: string | null;

  @Field(() => [String], { description: "Their names." })
  cohorts!: string[];
}
