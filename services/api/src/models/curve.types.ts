import { Field, Float, ID, Int, ObjectType } from "type-graphql";
import { PackedFloats, PackedInts } from "../graphql/scalars.ts";

@ObjectType("Band", { description: "A curve with a band that holds the whole true curve 95% of the time." })
export class BandType {
  @Field(() => [Float], { description: "At each age." })
  value!: number[];

  @Field(() => [Float], { description: "The band's lower edge." })
  low!: number[];

  @Field(() => [Float], { description: "The band's upper edge." })
  high!: number[];
}

@ObjectType("AgeCurve", { description: "An outcome against age, for visits with average covariates." })
export class AgeCurveType {
  @Field(() => String, { nullable: true, description: "Null where the curve is everyone's." })
  group!: string | null;

  @Field(() => [Float], { description: "Years, in even steps from the youngest visit to the oldest." })
  age!: number[];

  @Field(() => BandType, { description: "The outcome, in its own unit." })
  level!: BandType;

  @Field(() => BandType, {
    description: "Its change per year. Where this band leaves out zero, the outcome is changing.",
  })
  rate!: BandType;

  @Field(() => Float, { description: "That the outcome changes with age in any shape; uncorrected." })
  p!: number;

  @Field(() => Int, { description: "The visits behind it." })
  n!: number;
}

@ObjectType("AgePoints", { description: "The visits behind curves, with one entry each in every list." })
export class AgePointsType {
  @Field(() => PackedFloats, { description: "Years." })
  age!: ArrayLike<number>;

  @Field(() => PackedFloats, {
    description: "The outcome less the effects of the covariates, as the curves are. NaN is missing.",
  })
  value!: ArrayLike<number>;

  @Field(() => PackedInts, {
    description: "Equal for one person's visits; join them for that person's line.",
  })
  person!: ArrayLike<number>;

  @Field(() => PackedInts, {
    description: "The position of the visit's curve in `curves`, or −1 if it has none.",
  })
  group!: ArrayLike<number>;

  @Field(() => [ID], { description: "The visits." })
  visitIds!: string[];
}
