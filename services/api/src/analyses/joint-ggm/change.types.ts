import type { Pattern, Tier } from "@commissure/compute/analyses/joint-ggm/report";
import { Field, Float, InputType, Int, ObjectType } from "type-graphql";
import { RegionType } from "../../atlases/atlas.types.ts";
import { connectionOf } from "../../graphql/connection.ts";
import { enumOf } from "../../graphql/enums.ts";
import { PackedFloats, PackedInts } from "../../graphql/scalars.ts";
import { NetworkType } from "../../networks/network.types.ts";
import { PairType } from "./group.types.ts";

export const TierEnum = enumOf<Tier>("GgmTier", "How far a change can be trusted.", {
  "error-controlled": "The pair's strength differs between groups, with the false discovery rate controlled.",
  exploratory: "A lead without error control: the edge seems to appear or vanish.",
});

const PatternEnum = enumOf<Pattern>("GgmPatternName", "The course that fits a change best.", {
  "consistent-development": "Over adolescence, a lasting change that begins early, or a steady trend.",
  "late-puberty": "Over adolescence, a lasting change that begins late.",
  "early-change": "Over other ordered groups, a lasting change that begins early, or a steady trend.",
  "late-change": "Over other ordered groups, a lasting change that begins late.",
  "temporal-change": "A change that has passed by the last group.",
  "group-difference": "A difference between groups that have no order.",
});

@ObjectType("GgmChange", { description: "A pair that differs between the groups.", simpleResolvers: true })
export class ChangeType extends PairType {
  @Field(() => TierEnum, { description: "How far it can be trusted." })
  tier!: Tier;

  @Field(() => PatternEnum, {
    description: "An estimate: error control covers that the pair differs, not how.",
  })
  pattern!: Pattern;

  @Field(() => [Int], {
    nullable: true,
    description: "The positions of the groups that differ from the rest; null for a trend.",
  })
  differingGroups!: number[] | null;

  @Field(() => Int, {
    nullable: true,
    description: "The position of the group in which it begins; null without order.",
  })
  onset!: number | null;

  @Field(() => Float, {
    description: "The differing groups minus the rest, or a trend's whole rise, in Fisher's z.",
  })
  difference!: number;

  @Field(() => Float, {
    nullable: true,
    description: "The least false discovery rate that declares it; null if exploratory.",
  })
  q!: number | null;

  @Field(() => Float, {
    nullable: true,
    description:
      "The posterior probability that the edge is in some groups only. Null if error-controlled, and for the published contrast.",
  })
  probability!: number | null;
}

export const ChangeConnection = connectionOf("GgmChange", () => ChangeType);

@InputType("GgmChangeFilter", { description: "A change must meet every condition that is given." })
export class ChangeFilterInput {
  @Field(() => PatternEnum, { nullable: true, description: "Its pattern." })
  pattern?: Pattern | null;

  @Field(() => String, { nullable: true, description: "A functional network that holds at least one end." })
  functionalNetwork?: string | null;

  @Field(() => String, { nullable: true, description: "The label of a region at either end." })
  region?: string | null;
}

@ObjectType()
abstract class EnrichmentFields {
  @Field(() => Int, { description: "The pattern's edges that touch it." })
  edges!: number;

  @Field(() => Float, { description: "The number expected of as many random pairs." })
  expected!: number;

  @Field(() => Float, { description: "The hypergeometric probability of as many or more." })
  p!: number;

  @Field(() => Float, {
    description: "`p` adjusted by Benjamini and Hochberg's procedure, within the pattern.",
  })
  q!: number;
}

@ObjectType("GgmHub", { description: "A region that a pattern's edges touch more often than chance." })
class HubType extends EnrichmentFields {
  @Field(() => RegionType, { description: "The hub." })
  region!: RegionType;
}

@ObjectType("GgmEnrichment", { description: "How often a pattern's edges touch one functional network." })
class EnrichmentType extends EnrichmentFields {
  @Field(() => String, { description: "The functional network." })
  network!: string;

  @Field(() => Boolean, { description: "Whether it is enriched at the run's false discovery rate." })
  significant!: boolean;
}

@ObjectType("GgmPattern", { description: "The changes of one pattern in one tier." })
export class PatternType {
  @Field(() => PatternEnum, { description: "The pattern." })
  pattern!: Pattern;

  @Field(() => TierEnum, { description: "The tier." })
  tier!: Tier;

  @Field(() => Int, { description: "How many pairs have it." })
  edgeCount!: number;

  @Field(() => PackedInts, { description: "Each pair's first region, by index, the surest pair first." })
  source!: number[];

  @Field(() => PackedInts, { description: "Each pair's second region, by index." })
  target!: number[];

  @Field(() => PackedFloats, { description: "Each pair's `difference`, in Fisher's z." })
  difference!: number[];

  @Field(() => NetworkType, {
    nullable: true,
    description: "Its `CHANGE` edges in Neo4j; null if it is empty or exploratory.",
  })
  network!: NetworkType | null;

  @Field(() => [HubType], { description: "Its hubs at the run's false discovery rate, the surest first." })
  hubs!: HubType[];

  @Field(() => [EnrichmentType], { description: "One test for each functional network of the atlas." })
  enrichment!: EnrichmentType[];
}

@ObjectType("GgmCoursePoint", { description: "One pair in one group." })
class CoursePointType {
  @Field(() => Int, { description: "The group's position, from 1." })
  group!: number;

  @Field(() => String, { description: "The group's label." })
  label!: string;

  @Field(() => Float, { description: "As the result's `scoreMeaning` describes it." })
  score!: number;

  @Field(() => Float, { description: "The evidence of this group alone, as a normal score." })
  psi!: number;

  @Field(() => Float, { description: "From −1 to 1." })
  partialCorrelation!: number;

  @Field(() => Float, { nullable: true, description: "The lower end of its 95% interval; null for a lasso." })
  lower!: number | null;

  @Field(() => Float, { nullable: true, description: "The upper end of its 95% interval; null for a lasso." })
  upper!: number | null;

  @Field(() => Boolean, { description: "Whether the pair is an edge in this group." })
  significant!: boolean;

  @Field(() => Float, {
    nullable: true,
    description: "The share of refits that declare it; null without refits.",
  })
  stability!: number | null;
}

@ObjectType("GgmCourse", { description: "One pair over all the groups." })
export class CourseType extends PairType {
  @Field(() => [CoursePointType], { description: "One for each group, in order." })
  points!: CoursePointType[];

  @Field(() => [ChangeType], { description: "Its change in each tier that reports one." })
  changes!: ChangeType[];
}
