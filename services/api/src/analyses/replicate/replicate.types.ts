import { Field, Float, ID, Int, ObjectType } from "type-graphql";
import { AtlasType } from "../../atlases/atlas.types.ts";
import { PackedFloats } from "../../graphql/scalars.ts";
import { EffectMapType, EstimateType } from "../../models/effect.types.ts";

@ObjectType("ForestRow", { description: "One site's or study's estimate." })
export class ForestRowType {
  @Field(() => String, { description: "The study or cohort." })
  study!: string;

  @Field(() => String, { nullable: true, description: "Null for all of it." })
  site!: string | null;

  @Field(() => Boolean, { description: "Whether it was part of the original run." })
  original!: boolean;

  @Field(() => Float, { description: "In the effect's unit." })
  estimate!: number;

  @Field(() => Float, { description: "Its standard error." })
  se!: number;

  @Field(() => Float, { description: "The lower end of its 95% interval." })
  low!: number;

  @Field(() => Float, { description: "The upper end of its 95% interval." })
  high!: number;

  @Field(() => Int, { description: "Visits." })
  n!: number;

  @Field(() => Float, { description: "Its share of the pooled estimate, from 0 to 1." })
  weight!: number;
}

@ObjectType("Forest", { description: "A forest plot's data." })
export class ForestType {
  @Field(() => String, { description: "What was modelled." })
  outcome!: string;

  @Field(() => [ForestRowType], { description: "The original's first." })
  rows!: ForestRowType[];

  @Field(() => EstimateType, { description: "The random-effects summary." })
  pooled!: EstimateType;

  @Field(() => Float, {
    nullable: true,
    description: "The lower end of where a new study's true effect should lie. Null with two rows.",
  })
  predictionLow!: number | null;

  @Field(() => Float, { nullable: true, description: "Its upper end." })
  predictionHigh!: number | null;

  @Field(() => Float, { nullable: true, description: "The standard deviation of the true effects." })
  tau!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The share of the estimates' spread that chance does not explain, from 0 to 1.",
  })
  i2!: number | null;

  @Field(() => Float, { nullable: true, description: "Cochran's test that the true effects are equal." })
  heterogeneityP!: number | null;
}

@ObjectType("StudyMap", {
  description: "One study's own estimates. Plot one study's against another's to see their agreement.",
})
export class StudyMapType {
  @Field(() => String, { description: "The study or cohort." })
  study!: string;

  @Field(() => Boolean, { description: "Whether it is the original run's." })
  original!: boolean;

  @Field(() => PackedFloats, { description: "For each entry of the map." })
  estimate!: ArrayLike<number>;
}

@ObjectType("EffectAgreement", { description: "A new study beside the original." })
export class EffectAgreementType {
  @Field(() => String, { description: "The new study or cohort." })
  study!: string;

  @Field(() => Float, {
    nullable: true,
    description: "Of the two maps: Pearson's for pairs, Spearman's for regions.",
  })
  correlation!: number | null;

  @Field(() => Float, { nullable: true, description: "One-sided, that the maps are unrelated." })
  p!: number | null;

  @Field(() => Int, { description: "The original's findings that the study could test." })
  findings!: number;

  @Field(() => Int, { description: "How many of those had the same sign." })
  sameSign!: number;

  @Field(() => Int, { description: "How many it confirmed." })
  replicated!: number;
}

@ObjectType("ReplicatedEffect", { description: "One effect across studies." })
export class ReplicatedEffectType {
  @Field(() => String, { description: "Such as `age`." })
  name!: string;

  @Field(() => String, { description: "Of its estimates." })
  unit!: string;

  @Field(() => EffectMapType, {
    nullable: true,
    description: "The random-effects summary. Null where the original has no map.",
  })
  pooled!: EffectMapType | null;

  @Field(() => [StudyMapType], { description: "The original first." })
  studies!: StudyMapType[];

  @Field(() => [EffectAgreementType], { description: "One for each new study." })
  agreement!: EffectAgreementType[];

  @Field(() => [String], {
    description: "For `forest`: the 20 strongest entries of the map, then the summaries.",
  })
  outcomeNames!: string[];
}

@ObjectType("NetworkOverlap", {
  description: "A new study's learned network beside the original's of the same name.",
})
export class NetworkOverlapType {
  @Field(() => String, { description: "The new study or cohort." })
  study!: string;

  @Field(() => String, { description: "The network's name; `any group` joins all groups' edges." })
  network!: string;

  @Field(() => Int, { description: "Edges in the original." })
  originalEdges!: number;

  @Field(() => Int, { description: "Edges in the new study." })
  edges!: number;

  @Field(() => Int, { description: "Edges in both." })
  shared!: number;

  @Field(() => Float, { description: "Edges in both by chance, given the degrees." })
  expected!: number;

  @Field(() => Float, { nullable: true, description: "Twice the shared edges over the total." })
  dice!: number | null;

  @Field(() => Float, { description: "One-sided and uncorrected." })
  p!: number;
}

@ObjectType("CouplingAgreement", { description: "A new study's coupling map beside the original's." })
export class CouplingAgreementType {
  @Field(() => String, { description: "The new study or cohort." })
  study!: string;

  @Field(() => String, { description: "The network's name in both runs." })
  network!: string;

  @Field(() => Float, { nullable: true, description: "Spearman's, over regions." })
  correlation!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "One-sided, against maps as smooth. Null without coordinates.",
  })
  p!: number | null;

  @Field(() => PackedFloats, {
    description: "The original's |β| for each region, or its c in the published recipe.",
  })
  original!: ArrayLike<number>;

  @Field(() => PackedFloats, { description: "The new study's." })
  replication!: ArrayLike<number>;
}

@ObjectType("StudyHeadline", { description: "What the analysis found in one new study." })
export class StudyHeadlineType {
  @Field(() => String, { description: "The study or cohort." })
  study!: string;

  @Field(() => String, { description: "In a sentence or two." })
  headline!: string;
}

@ObjectType("Replication", {
  description:
    "A run repeated on other studies. Models fill `effects`; learned networks `overlaps` and `couplings`.",
})
export class ReplicationType {
  @Field(() => ID, { description: "The original run." })
  runId!: string;

  @Field(() => String, { description: "Its analysis." })
  analysis!: string;

  @Field(() => AtlasType, { description: "The regions." })
  atlas!: AtlasType;

  @Field(() => [StudyHeadlineType], { description: "One for each new study." })
  headlines!: StudyHeadlineType[];

  @Field(() => [ReplicatedEffectType], { description: "Each effect that the original tested." })
  effects!: ReplicatedEffectType[];

  @Field(() => [NetworkOverlapType], { description: "For learned edges." })
  overlaps!: NetworkOverlapType[];

  @Field(() => [CouplingAgreementType], { description: "For coupling maps." })
  couplings!: CouplingAgreementType[];
}
