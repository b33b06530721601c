import { Field, Float, Int, ObjectType } from "type-graphql";

@ObjectType("NumberSummary", { description: "The values that are present, in the column's unit." })
class NumberSummaryType {
  @Field(() => Int, { description: "How many there are." })
  count!: number;

  @Field(() => Float, { description: "Their mean." })
  mean!: number;

  @Field(() => Float, { nullable: true, description: "Their standard deviation; null for one value." })
  sd!: number | null;

  @Field(() => Float, { description: "The lowest." })
  min!: number;

  @Field(() => Float, { description: "The median." })
  median!: number;

  @Field(() => Float, { description: "The highest." })
  max!: number;
}

@ObjectType("LevelCount", { description: "How many people have one value." })
class LevelCountType {
  @Field(() => String, { nullable: true, description: "The value; null where it is unknown." })
  value!: string | null;

  @Field(() => Int, { description: "People." })
  count!: number;
}

@ObjectType("Profile", { description: "Who a set of visits are: one column of a demographics table." })
export class ProfileType {
  @Field(() => String, { description: "The group's value, `All`, or the step at which they were lost." })
  name!: string;

  @Field(() => Int, { description: "Visits." })
  visitCount!: number;

  @Field(() => Int, { description: "People with at least one of the visits." })
  participantCount!: number;

  @Field(() => NumberSummaryType, { nullable: true, description: "Over visits, in years." })
  age!: NumberSummaryType | null;

  @Field(() => NumberSummaryType, {
    nullable: true,
    description: "Mean framewise displacement over visits, in millimetres.",
  })
  motion!: NumberSummaryType | null;

  @Field(() => [LevelCountType], { description: "People by sex." })
  sexes!: LevelCountType[];

  @Field(() => [LevelCountType], { description: "People by site." })
  sites!: LevelCountType[];
}

@ObjectType("FlowStep", {
  description: "One step of a cohort's exclusion flow. A visit is lost at the first step that it fails.",
})
export class FlowStepType {
  @Field(() => String, { description: "What the visits that stay have in common." })
  label!: string;

  @Field(() => Int, { description: "The visits left after it." })
  remainingVisits!: number;

  @Field(() => Int, { description: "The people left after it." })
  remainingParticipants!: number;

  @Field(() => ProfileType, { description: "The visits that it lost." })
  lost!: ProfileType;
}

@ObjectType("DistributionBar", { description: "One value, or one range of numbers." })
class DistributionBarType {
  @Field(() => String, { description: "The value as `oneOf` takes it, or the range in words." })
  label!: string;

  @Field(() => Float, { nullable: true, description: "The range's lower end, included; null for a value." })
  from!: number | null;

  @Field(() => Float, { nullable: true, description: "The range's upper end, not included." })
  to!: number | null;

  @Field(() => Int, { description: "Visits before any criterion." })
  candidates!: number;

  @Field(() => Int, { description: "Visits in the cohort." })
  kept!: number;
}

@ObjectType("Distribution", {
  description: "One column, before and after the criteria. Its bars stay the same while criteria change.",
})
export class DistributionType {
  @Field(() => String, { description: "Its name." })
  column!: string;

  @Field(() => Boolean, {
    description: "Whether all its values are numbers. Up to eight distinct numbers get a bar each.",
  })
  numeric!: boolean;

  @Field(() => [DistributionBarType], { description: "In rising order." })
  bars!: DistributionBarType[];

  @Field(() => Int, { description: "The values beyond the hundred commonest, which have no bar." })
  levelsLeftOut!: number;

  @Field(() => Int, { description: "Visits without a value, before any criterion." })
  missingCandidates!: number;

  @Field(() => Int, { description: "Visits without a value in the cohort." })
  missingKept!: number;

  @Field(() => NumberSummaryType, { nullable: true, description: "Of the cohort's visits; null for text." })
  summary!: NumberSummaryType | null;
}

@ObjectType("Selection", { description: "The visits that some criteria choose, and the way to them." })
export class SelectionType {
  @Field(() => [String], { description: "What to know before relying on it." })
  notes!: string[];
}
