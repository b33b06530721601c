import { Field, Float, Int, ObjectType } from "type-graphql";
import { QualityFlagEnum } from "../../cohorts/criteria.types.ts";
import { MeasurementKindEnum, VisitType } from "../../studies/visit.types.ts";

@ObjectType("ScanFlag", { description: "One thing that is wrong with one scan." })
export class ScanFlagType {
  @Field(() => VisitType, { description: "The visit that it belongs to." })
  visit!: VisitType;

  @Field(() => MeasurementKindEnum, { description: "SC or FC." })
  modality!: string;

  @Field(() => QualityFlagEnum, { description: "What is wrong." })
  flag!: string;

  @Field(() => String, { description: "What was seen." })
  detail!: string;
}

@ObjectType("DistanceBand", {
  description: "QC-FC correlations among pairs of similar length. Every band holds as many pairs.",
})
class DistanceBandType {
  @Field(() => Float, { description: "The pairs' mean length, in millimetres." })
  distance!: number;

  @Field(() => Float, { description: "The first quartile of r." })
  lower!: number;

  @Field(() => Float, { description: "The median of r." })
  median!: number;

  @Field(() => Float, { description: "The third quartile of r." })
  upper!: number;
}

@ObjectType("MotionEffect", {
  description:
    "QC-FC: each pair's partial correlation r with head motion, across people. The table `motion` has every pair.",
})
export class MotionEffectType {
  @Field(() => Int, { description: "People, with one visit each." })
  participantCount!: number;

  @Field(() => [String], { description: "What r is adjusted for." })
  covariates!: string[];

  @Field(() => Float, { description: "The median of |r|." })
  medianMagnitude!: number;

  @Field(() => Float, { description: "The share of pairs that are significant at FDR 0.05, from 0 to 1." })
  significantShare!: number;

  @Field(() => Float, {
    nullable: true,
    description:
      "Spearman's correlation of r with distance; below zero where motion inflates short edges. Null without coordinates.",
  })
  distanceDependence!: number | null;

  @Field(() => [DistanceBandType], { description: "From short to long; empty without coordinates." })
  bands!: DistanceBandType[];
}

@ObjectType("Quality", { description: "The result of a quality check." })
export class QualityType {
  @Field(() => Int, { description: "Scans that are copies of another." })
  duplicateCount!: number;

  @Field(() => Int, { description: "Scans that are outliers." })
  outlierCount!: number;

  @Field(() => Int, { description: "Scans that lack regions." })
  missingRegionsCount!: number;
}
