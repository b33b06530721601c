import { Field, Float, ID, Int, ObjectType } from "type-graphql";
import { enumOf } from "../graphql/enums.ts";

const Hemisphere = enumOf("Hemisphere", "A side of the brain.", { left: "Left.", right: "Right." });

@ObjectType("Region", { description: "One parcel of an atlas.", simpleResolvers: true })
export class RegionType {
  @Field(() => Int, { description: "Its 0-based position in every matrix on this atlas." })
  index!: number;

  @Field(() => String, { description: "Its name, unique within the atlas." })
  label!: string;

  @Field(() => Float, {
    nullable: true,
    description: "The centre's MNI x, in millimetres; negative is left.",
  })
  x!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The centre's MNI y, in millimetres; negative is posterior.",
  })
  y!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The centre's MNI z, in millimetres; negative is inferior.",
  })
  z!: number | null;

  @Field(() => Hemisphere, { nullable: true, description: "Null on the midline, or where it is unknown." })
  hemisphere!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Its functional network, or its lobe if the atlas has none.",
  })
  network!: string | null;
}

@ObjectType("Atlas", { description: "An ordered list of regions. Only studies on one atlas can be pooled." })
export class AtlasType {
  @Field(() => ID, { description: "A built-in atlas's name, or an id for a user's own." })
  id!: string;

  @Field(() => String, { description: "Its name, for people." })
  name!: string;

  @Field(() => String, { description: "What it is and whom to credit." })
  description!: string;

  @Field(() => Boolean, { description: "Whether it comes with Commissure." })
  builtIn!: boolean;

  @Field(() => [RegionType], { description: "Every region, in matrix order." })
  regions!: RegionType[];
}
