import { Field, Float, Int, ObjectType } from "type-graphql";
import { enumOf } from "../graphql/enums.ts";
import { PackedFloats, PackedInts } from "../graphql/scalars.ts";

const MapKindEnum = enumOf("MapKind", "What a packed map has one value for.", {
  pairs: "Each pair of regions: the upper triangle by rows, without the diagonal.",
  regions: "Each region, in atlas order.",
});

@ObjectType("Estimate", { description: "One effect on one outcome. Null is untested." })
export class EstimateType {
  @Field(() => Float, { nullable: true, description: "In the unit of the effect that it belongs to." })
  estimate!: number | null;

  @Field(() => Float, { nullable: true, description: "Its standard error." })
  se!: number | null;

  @Field(() => Float, { nullable: true, description: "The lower end of its 95% interval." })
  low!: number | null;

  @Field(() => Float, { nullable: true, description: "The upper end of its 95% interval." })
  high!: number | null;

  @Field(() => Float, { nullable: true, description: "Uncorrected." })
  p!: number | null;

  @Field(() => Float, { nullable: true, description: "Adjusted for false discoveries." })
  q!: number | null;

  @Field(() => Int, { nullable: true, description: "The visits that have this outcome." })
  n!: number | null;

  @Field(() => Boolean, { description: "Whether it is a finding after correction." })
  significant!: boolean;
}

@ObjectType("EffectMap", { description: "One effect on every pair or region, packed. NaN is untested." })
export class EffectMapType {
  @Field(() => MapKindEnum, { description: "What the arrays have one value for." })
  kind!: string;

  @Field(() => PackedFloats, { description: "In the unit of the effect that it belongs to." })
  estimate!: ArrayLike<number>;

  @Field(() => PackedFloats, { description: "Standard errors." })
  se!: ArrayLike<number>;

  @Field(() => PackedFloats, { description: "Uncorrected." })
  p!: ArrayLike<number>;

  @Field(() => PackedFloats, { description: "Adjusted for false discoveries." })
  q!: ArrayLike<number>;

  @Field(() => PackedFloats, { description: "The visits behind each value." })
  n!: ArrayLike<number>;

  @Field(() => PackedInts, { description: "The positions of the findings after correction." })
  significant!: ArrayLike<number>;
}
