import type { Comparison } from "@commissure/compute/analyses/joint-gcn/report";
import { Field, Float, ID, Int, ObjectType } from "type-graphql";
import { enumOf } from "../../graphql/enums.ts";
import { PackedFloats, PackedInts } from "../../graphql/scalars.ts";

const MetricEnum = enumOf<Comparison["metric"]>("GcnMetric", "A measure of prediction.", {
  mae: "The mean absolute error, in the target's unit.",
  r: "Pearson's correlation of predicted and observed; 0 for a constant prediction.",
  r2: "One less the share of the test fold's variance that is left.",
  auc: "The area under the ROC curve; 0.5 is chance.",
  accuracy: "The share that is classified correctly.",
  balanced_accuracy: "The mean of the two classes' accuracies.",
});

const TestEnum = enumOf<Comparison["test"]>("GcnTestKind", "A test between two models.", {
  "corrected-resampled": "Nadeau and Bengio's t-test over folds.",
  jackknife: "A t-test on one test set, with the jackknife variance over families.",
  mcnemar: "McNemar's exact test on the first repeat, with one vote per family.",
});

@ObjectType("GcnCurve", { description: "A line through points." })
export class CurveType {
  @Field(() => [Float], { description: "In rising order." })
  x!: number[];

  @Field(() => [Float], { description: "One for each x." })
  y!: number[];
}

@ObjectType("GcnScore", { description: "One metric on held-out visits." })
class ScoreType {
  @Field(() => MetricEnum, { description: "What is measured." })
  metric!: string;

  @Field(() => Float, {
    nullable: true,
    description: "The mean over folds and then repeats; null where no fold defines it.",
  })
  mean!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "Between repeats, so no standard error; null for one repeat.",
  })
  sd!: number | null;

  @Field(() => Float, { nullable: true, description: "Between folds; null for one fold." })
  foldSd!: number | null;
}

@ObjectType("GcnTest", { description: "Joint-GCN against another model on the same folds." })
class TestType {
  @Field(() => TestEnum, { description: "Which test." })
  test!: string;

  @Field(() => MetricEnum, { description: "What is compared." })
  metric!: string;

  @Field(() => Float, { nullable: true, description: "Joint-GCN's score less the other's." })
  difference!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "t, or for McNemar's test Joint-GCN's wins less its losses.",
  })
  statistic!: number | null;

  @Field(() => Float, { nullable: true, description: "Two-sided and unadjusted; null with too few folds." })
  p!: number | null;
}

@ObjectType("GcnAgeBand", { description: "The held-out error in one band of age." })
class AgeBandType {
  @Field(() => Float, { description: "Years, included." })
  from!: number;

  @Field(() => Float, { description: "Years, included only in the last band." })
  to!: number;

  @Field(() => Int, { description: "The visits in the band." })
  visits!: number;

  @Field(() => Float, {
    description: "The mean absolute error or, for two classes, the share misclassified.",
  })
  error!: number;

  @Field(() => Float, { description: "The mean of predicted less observed." })
  bias!: number;
}

@ObjectType("GcnLossCurve", { description: "One fit's training loss." })
class LossCurveType {
  @Field(() => Int, { description: "From 1." })
  repeat!: number;

  @Field(() => String, { description: "The fold's number, or the site or sample that it tests." })
  fold!: string;

  @Field(() => [Float], { description: "Epochs, thinned to at most about 120." })
  x!: number[];

  @Field(() => [Float], { description: "The epoch's mean training loss, with dropout." })
  y!: number[];
}

@ObjectType("GcnVisits", { description: "Visits, with one entry each in every field." })
export class VisitsType {
  @Field(() => [ID], { description: "The visits." })
  visitIds!: string[];

  @Field(() => PackedInts, { description: "A number that is equal for visits of one person." })
  person!: Int32Array;

  @Field(() => PackedFloats, { description: "Years." })
  age!: Float64Array;
}

@ObjectType("GcnPredictions", { description: "One repeat's held-out predictions." })
export class PredictionsType extends VisitsType {
  @Field(() => PackedFloats, { description: "The target; for two classes, 1 is the positive one." })
  observed!: Float64Array;

  @Field(() => PackedFloats, {
    description: "In the target's unit; for two classes, above 0.5 means positive.",
  })
  predicted!: Float64Array;
}

@ObjectType("GcnModel", { description: "One model's results." })
export class ModelType {
  @Field(() => String, { description: "As the setting `models` spells it." })
  name!: string;

  @Field(() => String, { description: "For display." })
  title!: string;

  @Field(() => Boolean, { description: "Whether it is one of the three baselines that always run." })
  baseline!: boolean;

  @Field(() => [ScoreType], { description: "The first decides which model is the better." })
  scores!: ScoreType[];

  @Field(() => [TestType], { description: "Joint-GCN against this model, by the deciding metric first." })
  comparisons!: TestType[];

  @Field(() => Boolean, {
    nullable: true,
    description: "Whether Joint-GCN is better at p ≤ 0.05; null for Joint-GCN.",
  })
  beaten!: boolean | null;

  @Field(() => CurveType, {
    nullable: true,
    description: "Predicted (y) as a cubic of observed (x), over all repeats; null for two classes.",
  })
  cubicFit!: CurveType | null;

  @Field(() => CurveType, {
    nullable: true,
    description: "The folds' mean true (y) at each false (x) positive rate; null for a number.",
  })
  roc!: CurveType | null;

  @Field(() => [AgeBandType], { description: "Up to five bands of about equal size; none without ages." })
  ageBands!: AgeBandType[];

  @Field(() => [LossCurveType], { description: "One per fold; none for a model without epochs." })
  lossCurves!: LossCurveType[];
}
