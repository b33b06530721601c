import type { Report } from "@commissure/compute/analyses/joint-gcn/report";
import { Field, Int, ObjectType } from "type-graphql";
import { AtlasType } from "../../atlases/atlas.types.ts";
import { enumOf } from "../../graphql/enums.ts";

const RecipeEnum = enumOf<Report["recipe"]>("GcnRecipe", "How the networks were trained.", {
  default: "AdamW, a standardised target, and personal coupling from zero.",
  published: "The paper's SGD, random start and one coupling for everyone.",
});

const ValidationEnum = enumOf<Report["validation"]>("GcnValidation", "How visits were held out.", {
  folds: "Cross-validation by family or person.",
  sites: "One site at a time.",
  transfer: "Trained on the first study or cohort, and tested on the second.",
});

@ObjectType("GcnTarget", { description: "What was predicted." })
class TargetType {
  @Field(() => String, { description: "The column." })
  name!: string;

  @Field(() => [String], {
    nullable: true,
    description: "The negative and then the positive class; null for a number.",
  })
  classes!: string[] | null;
}

@ObjectType("JointGcn", {
  description: "Predictions from paired SC and FC, and the coupling learned on the way.",
})
export class JointGcnType {
  @Field(() => AtlasType, { description: "The atlas of every region." })
  atlas!: AtlasType;

  @Field(() => TargetType, { description: "What was predicted." })
  target!: TargetType;

  @Field(() => RecipeEnum, { description: "How the networks were trained." })
  recipe!: string;

  @Field(() => ValidationEnum, { description: "How visits were held out." })
  validation!: string;

  @Field(() => Int, { description: "The test sets in each repeat." })
  foldCount!: number;

  @Field(() => Int, { description: "How often validation was repeated." })
  repeats!: number;

  @Field(() => [String], { description: "The columns that the models got beside the connectomes." })
  covariates!: string[];

  @Field(() => [String], {
    description: "The TensorFlow.js backends that were used: `native`, `wasm` or none.",
  })
  backends!: string[];
}
