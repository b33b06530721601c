import {
  type Condition,
  type Criteria,
  type QualityFlag,
  USUAL_MOTION_LIMIT,
} from "@commissure/compute/cohorts/criteria";
import type { MeasurementKind } from "@commissure/graph-db/model";
import { Field, Float, InputType, Int } from "type-graphql";
import { enumOf } from "../graphql/enums.ts";
import { MeasurementKindEnum } from "../studies/visit.types.ts";

export const QualityFlagEnum = enumOf<QualityFlag>("QualityFlag", "What can be wrong with a scan.", {
  duplicate: "Another visit has the same matrix, apart from rounding. Every copy is flagged.",
  outlier: "Its pattern or its mean is far from those of its study's other scans.",
  "missing-regions": "Some regions have no values.",
});

const VisitChoiceEnum = enumOf<Criteria["visits"]>(
  "VisitChoice",
  "Which of a person's visits a cohort keeps.",
  {
    all: "Every visit that meets the criteria.",
    first: "The earliest that meets them, by age, or else by name.",
    last: "The latest that meets them.",
  },
);

@InputType("Condition", {
  description:
    "A test of one column. Every part that is given must hold, and a visit without a value never passes.",
})
class ConditionInput implements Condition {
  @Field(() => String, {
    description: "`age`, `sex`, `site`, `motion`, `family`, `study`, `visit` or any phenotype.",
  })
  column!: string;

  @Field(() => Float, { nullable: true, description: "The lowest value, included." })
  atLeast?: number | null;

  @Field(() => Float, { nullable: true, description: "The lower limit, not included." })
  above?: number | null;

  @Field(() => Float, { nullable: true, description: "The highest value, included." })
  atMost?: number | null;

  @Field(() => Float, { nullable: true, description: "The upper limit, not included." })
  below?: number | null;

  @Field(() => [String], {
    nullable: true,
    description: "The values to keep, in any letter case. One that nobody has is refused.",
  })
  oneOf?: string[] | null;

  @Field(() => [String], { nullable: true, description: "The values to leave out." })
  noneOf?: string[] | null;
}

@InputType("CohortCriteria", {
  description: "What a visit needs to be in a cohort. It is applied in seven steps.",
})
export class CriteriaInput {
  @Field(() => [String], { description: "The studies to draw on, by name or id." })
  studies!: string[];

  @Field(() => [MeasurementKindEnum], { description: "Step 1: the measurements that a visit must have." })
  needs: MeasurementKind[] = [];

  @Field(() => [ConditionInput], { description: "Step 2: tests of its columns, in order." })
  conditions: ConditionInput[] = [];

  @Field(() => Float, {
    nullable: true,
    description:
      "Step 3: the highest mean framewise displacement, in millimetres; null for no limit. It passes over studies that record no motion.",
  })
  maxMotion: number | null = USUAL_MOTION_LIMIT;

  @Field(() => Int, {
    nullable: true,
    description:
      "Step 4: the fewest retained fMRI frames. Null asks for four minutes where the repetition time is known, and 0 for no limit.",
  })
  minFrames?: number | null;

  @Field(() => [QualityFlagEnum], {
    description: "Step 5: flags to leave out. Duplicates and outliers need each study's `qualityRun`.",
  })
  withoutFlags: QualityFlag[] = [];

  @Field(() => [String], {
    description: "Step 6: participant ids to leave out, as `STUDY: ID` where two studies use the id.",
  })
  withoutParticipants: string[] = [];

  @Field(() => VisitChoiceEnum, { description: "Step 7: which of a person's remaining visits stay." })
  visits: Criteria["visits"] = "all";
}
