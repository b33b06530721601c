import { Field, Float, ID, Int, ObjectType } from "type-graphql";
import { connectionOf } from "../graphql/connection.ts";
import { enumOf } from "../graphql/enums.ts";
import { Json } from "../graphql/scalars.ts";

export const MeasurementKindEnum = enumOf("MeasurementKind", "What was measured at a visit.", {
  sc: "Structural connectivity, from diffusion MRI.",
  fc: "Functional connectivity, from functional MRI.",
  timeseries: "One signal per region, over time.",
  regional: "One value per region, such as a task contrast.",
});

export const SexEnum = enumOf("Sex", "Sex as the study recorded it.", {
  female: "Female.",
  male: "Male.",
  other: "Other.",
});

@ObjectType("Visit", { description: "One occasion on which a person was scanned.", simpleResolvers: true })
export class VisitType {
  @Field(() => ID, { description: "Its id." })
  id!: string;

  @Field(() => String, { description: "The study's own id for the person, as text." })
  participantId!: string;

  @Field(() => String, { description: "The study's own name for the visit." })
  name!: string;

  @Field(() => Float, { nullable: true, description: "Age at this visit, in years." })
  age!: number | null;

  @Field(() => SexEnum, { nullable: true, description: "The person's sex." })
  sex!: string | null;

  @Field(() => String, { nullable: true, description: "Where the person was scanned." })
  site!: string | null;

  @Field(() => String, { nullable: true, description: "The family's id; relatives share it." })
  family!: string | null;

  @Field(() => Float, { nullable: true, description: "Mean framewise displacement, in millimetres." })
  motion!: number | null;

  @Field(() => Json, { description: "The participant table's other columns. A missing value has no key." })
  phenotypes!: object;

  @Field(() => [MeasurementKindEnum], { description: "What was measured." })
  kinds!: string[];
}

export const VisitConnection = connectionOf("Visit", () => VisitType);

@ObjectType("Measurement", {
  description: "One matrix, time series or list of regional values.",
  simpleResolvers: true,
})
export class MeasurementType {
  @Field(() => ID, { description: "Its id." })
  id!: string;

  @Field(() => MeasurementKindEnum, { description: "What was measured." })
  kind!: string;

  @Field(() => String, { description: "Its unit: `r` or `z` for FC, as imported; for SC such as `count`." })
  measure!: string;

  @Field(() => Boolean, { description: "True for FC that the importer computed from time series." })
  derived!: boolean;

  @Field(() => [Int], { description: "The indices of regions that have no data." })
  missingRegions!: number[];

  @Field(() => Int, { nullable: true, description: "Frames retained after censoring." })
  frames!: number | null;

  @Field(() => [String], { description: "Preprocessing notes and the importer's repairs." })
  notes!: string[];

  @Field(() => String, { description: "The file that it came from." })
  sourceFile!: string;

  @Field(() => String, { description: "That file's SHA-256, in hexadecimal." })
  sourceHash!: string;
}
