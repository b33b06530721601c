import { Field, Float, ObjectType } from "type-graphql";
import { AtlasType } from "../../atlases/atlas.types.ts";
import { PackedFloats } from "../../graphql/scalars.ts";
import { AgeCurveType, AgePointsType } from "../../models/curve.types.ts";
import { LayerEnum } from "../../networks/network.types.ts";

@ObjectType("SweepPoint", { description: "A graph measure at one density." })
export class SweepPointType {
  @Field(() => Float, { description: "The share of pairs kept as edges." })
  density!: number;

  @Field(() => Float, { nullable: true, description: "Over the visits." })
  mean!: number | null;

  @Field(() => Float, { nullable: true, description: "Between the visits." })
  sd!: number | null;
}

@ObjectType("MeasureSummary", {
  description: "One measure over the visits. A regional one is first averaged over regions.",
})
export class MeasureSummaryType {
  @Field(() => String, { description: "As `trajectories` takes it." })
  name!: string;

  @Field(() => String, { description: "What it measures." })
  description!: string;

  @Field(() => Float, {
    nullable: true,
    description: "Over the visits; for a graph measure, also across the densities.",
  })
  mean!: number | null;

  @Field(() => Float, { nullable: true, description: "Between the visits." })
  sd!: number | null;

  @Field(() => [SweepPointType], { description: "Empty for a measure of the full matrix." })
  sweep!: SweepPointType[];

  @Field(() => PackedFloats, {
    nullable: true,
    description: "Its mean for each region, or for `block` each of `blocks`. Null for a whole-brain measure.",
  })
  map!: ArrayLike<number> | null;
}

@ObjectType("NetworkMeasures", {
  description: "The visits' measures in summary. Each visit's values are in the run's tables.",
})
export class NetworkMeasuresType {
  @Field(() => AtlasType, { description: "The regions." })
  atlas!: AtlasType;

  @Field(() => LayerEnum, { description: "Which matrices were measured." })
  modality!: string;

  @Field(() => [String], { description: "The pairs of networks." })
  blocks!: string[];

  @Field(() => [MeasureSummaryType], { description: "Every measure." })
  measures!: MeasureSummaryType[];
}

@ObjectType("RegionMeasure", { description: "One measure of one region." })
export class RegionMeasureType {
  @Field(() => String, { description: "Such as strength or betweenness." })
  name!: string;

  @Field(() => LayerEnum, { nullable: true, description: "Null for coupling, which joins SC and FC." })
  modality!: string | null;

  @Field(() => String, { description: "What it measures." })
  description!: string;

  @Field(() => Float, {
    nullable: true,
    description: "Null where the region is missing. For a study or cohort, the mean of the sampled visits.",
  })
  value!: number | null;
}

@ObjectType("RegionCurve", {
  description:
    "A quick look at one measure of one region against age. Run `trajectories` for one to publish.",
})
export class RegionCurveType extends RegionMeasureType {
  @Field(() => AgeCurveType, {
    nullable: true,
    description: "Adjusted for sex, motion and site where recorded. Null where too few ages are known.",
  })
  curve!: AgeCurveType | null;

  @Field(() => AgePointsType, { description: "The sampled visits." })
  points!: AgePointsType;
}
