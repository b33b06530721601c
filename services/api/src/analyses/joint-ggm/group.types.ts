import { Field, Float, Int, ObjectType } from "type-graphql";
import { RegionType } from "../../atlases/atlas.types.ts";
import { PackedInts } from "../../graphql/scalars.ts";
import { NetworkType } from "../../networks/network.types.ts";

@ObjectType("GgmMeasures", { description: "Global measures of a binary network." })
class MeasuresType {
  @Field(() => Int, { description: "The edges that were measured." })
  edgeCount!: number;

  @Field(() => Float, { description: "The share of the analysed pairs that are edges, from 0 to 1." })
  density!: number;

  @Field(() => Float, { description: "The mean clustering coefficient of the regions, from 0 to 1." })
  meanClustering!: number;

  @Field(() => Float, { description: "The share of connected triples that are triangles, from 0 to 1." })
  transitivity!: number;

  @Field(() => Float, {
    nullable: true,
    description: "The mean number of edges between connected regions; null without edges.",
  })
  pathLength!: number | null;

  @Field(() => Float, {
    description: "The mean inverse distance, from 0 to 1; unconnected pairs count as 0.",
  })
  efficiency!: number;
}

@ObjectType("GgmNetworkDegree", { description: "The edges of one functional network." })
class NetworkDegreeType {
  @Field(() => String, { description: "The functional network." })
  network!: string;

  @Field(() => Int, { description: "Edges with both ends in it." })
  within!: number;

  @Field(() => Int, { description: "Edges with at least one end in it." })
  touching!: number;
}

@ObjectType("GgmGroup", {
  description:
    "One group of people and its network. After refits, measures and degrees describe its stable edges.",
})
export class GroupType {
  @Field(() => Int, { description: "Its position, from 1." })
  position!: number;

  @Field(() => String, { description: "Its range, such as `8 to <12`, or its value." })
  label!: string;

  @Field(() => Float, {
    nullable: true,
    description: "Its lower edge, included, in the column's unit; null without bins.",
  })
  lower!: number | null;

  @Field(() => Float, { nullable: true, description: "Its upper edge, not included; null without bins." })
  upper!: number | null;

  @Field(() => Int, { description: "The people in it, each with one visit." })
  participantCount!: number;

  @Field(() => Int, { description: "The edges declared in it." })
  edgeCount!: number;

  @Field(() => Int, {
    nullable: true,
    description: "The edges that every refit also declares; null without refits.",
  })
  stableEdgeCount!: number | null;

  @Field(() => NetworkType, {
    description:
      "Its `PARTIAL` edges, with the attributes `score`, `psi` and `common`, and after refits `stability` and `stable`.",
  })
  network!: NetworkType;

  @Field(() => MeasuresType, { description: "They follow density, and density follows the group's size." })
  measures!: MeasuresType;

  @Field(() => MeasuresType, {
    description: "On as many of its surest edges as the sparsest group has. Compare groups on these.",
  })
  matchedMeasures!: MeasuresType;

  @Field(() => [NetworkDegreeType], { description: "One for each functional network of the atlas." })
  networkDegrees!: NetworkDegreeType[];
}

@ObjectType("GgmRetention", { description: "One functional network's edges in the common network." })
class RetentionType extends NetworkDegreeType {
  @Field(() => Float, {
    nullable: true,
    description: "`within` as a share of the first group's; null if that has none.",
  })
  retainedWithin!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "`touching` as a share of the first group's; null if that has none.",
  })
  retainedTouching!: number | null;
}

@ObjectType("GgmPair", { description: "Two regions.", simpleResolvers: true })
export class PairType {
  @Field(() => RegionType, { description: "The one that comes first in the atlas." })
  source!: RegionType;

  @Field(() => RegionType, { description: "The other." })
  target!: RegionType;
}

@ObjectType("GgmCommonNetwork", {
  description: "The edges that every group has; after refits, as stable edges.",
})
export class CommonNetworkType {
  @Field(() => Int, { description: "How many there are." })
  edgeCount!: number;

  @Field(() => PackedInts, { description: "Each edge's first region, by index." })
  source!: number[];

  @Field(() => PackedInts, { description: "Each edge's second region, by index." })
  target!: number[];

  @Field(() => [RetentionType], { description: "One for each functional network of the atlas." })
  retention!: RetentionType[];
}
