import { Field, Float, Int, ObjectType } from "type-graphql";
import { AtlasType } from "../../atlases/atlas.types.ts";
import { PackedFloats } from "../../graphql/scalars.ts";
import { AgeCurveType } from "../../models/curve.types.ts";
import { EffectMapType, EstimateType } from "../../models/effect.types.ts";

@ObjectType("Slope", { description: "A change in the outcome's unit per year." })
export class SlopeType {
  @Field(() => Float, { description: "The change." })
  estimate!: number;

  @Field(() => Float, { description: "Half its 95% interval." })
  margin!: number;

  @Field(() => Float, { description: "Two-sided and uncorrected." })
  p!: number;
}

@ObjectType("ChangeSources", { description: "Change with age, split by where the evidence comes from." })
export class ChangeSourcesType {
  @Field(() => SlopeType, { description: "How people changed between their visits." })
  within!: SlopeType;

  @Field(() => SlopeType, { description: "How older people differ from younger ones." })
  between!: SlopeType;

  @Field(() => Float, { description: "That the two are equal." })
  differenceP!: number;
}

@ObjectType("Trajectory", { description: "One outcome followed over age." })
export class TrajectoryType {
  @Field(() => String, { description: "A region, a pair of regions or networks, or `Whole brain`." })
  name!: string;

  @Field(() => Int, { nullable: true, description: "Its position in the map, if it has one." })
  position!: number | null;

  @Field(() => EstimateType, {
    description: "The average change per year in everyone; p and q test change of any shape.",
  })
  effect!: EstimateType;

  @Field(() => Float, {
    nullable: true,
    description: "The share of the variance left by the covariates that age explains.",
  })
  partialR2!: number | null;

  @Field(() => Float, { nullable: true, description: "That the change is not a straight line." })
  curvatureP!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "That the groups' curves are parallel, adjusted for false discoveries.",
  })
  shapeQ!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "That they have the same height, likewise. Null where a group has its sites to itself.",
  })
  heightQ!: number | null;

  @Field(() => [AgeCurveType], { description: "One, or one for each group." })
  curves!: AgeCurveType[];

  @Field(() => ChangeSourcesType, {
    nullable: true,
    description: "Null unless at least five people came back.",
  })
  sources!: ChangeSourcesType | null;
}

@ObjectType("Trajectories", { description: "Age curves." })
export class TrajectoriesType {
  @Field(() => AtlasType, { description: "The regions." })
  atlas!: AtlasType;

  @Field(() => String, { description: "What was followed, such as FC strength." })
  title!: string;

  @Field(() => String, { description: "The outcome's unit." })
  unit!: string;

  @Field(() => String, { nullable: true, description: "The column that the curves are split by." })
  splitBy!: string | null;

  @Field(() => EffectMapType, {
    nullable: true,
    description: "The average change per year of every region or pair. Null for other measures.",
  })
  map!: EffectMapType | null;

  @Field(() => PackedFloats, { description: "The variance that age explains at each entry of the map." })
  partialR2!: ArrayLike<number>;

  @Field(() => [String], {
    description: "The outcomes that have curves: summaries first, then the strongest effects.",
  })
  outcomeNames!: string[];
}
