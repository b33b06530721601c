import type { Attributes, EdgeType } from "@commissure/graph-db/model";
import { Field, Float, ID, InputType, Int, ObjectType } from "type-graphql";
import { RegionType } from "../atlases/atlas.types.ts";
import { connectionOf } from "../graphql/connection.ts";
import { enumOf } from "../graphql/enums.ts";
import { Json, PackedFloats, PackedInts } from "../graphql/scalars.ts";

export const EdgeTypeEnum = enumOf<EdgeType>("EdgeType", "What an edge stands for.", {
  SC: "A structural connection.",
  FC: "A functional connection.",
  COUPLING: "Joins a region's structural node to its functional node.",
  PARTIAL: "A direct dependence in one group, from the joint graphical model.",
  CHANGE: "A dependence that differs between groups, from the joint graphical model.",
  EFFECT: "A finding of a statistical model.",
});

export const LayerEnum = enumOf("Layer", "A network has one node per region and layer.", {
  sc: "The structural layer.",
  fc: "The functional layer.",
});

@ObjectType("Network", {
  description: "A graph in Neo4j: a visit's, a cohort's mean, or one that a run learned.",
})
export class NetworkType {
  @Field(() => ID, { description: "Its id." })
  id!: string;

  @Field(() => String, { description: "Its name, for people." })
  name!: string;

  @Field(() => String, { description: "What it is, such as `visit`, `cohort-mean`, `group` or `pattern`." })
  kind!: string;

  @Field(() => String, { description: "How its edges were chosen. Show this wherever the network is shown." })
  rule!: string;

  @Field(() => String, { description: "What the edges' weights mean, with their unit." })
  weightMeaning!: string;

  @Field(() => Json, { description: "Further facts about it, such as its group's position." })
  attributes!: object;

  @Field(() => [EdgeTypeEnum], { description: "The types of edge that it can hold." })
  edgeTypes!: string[];

  @Field(() => Int, { description: "How many edges it has, each counted once." })
  edgeCount!: number;
}

@ObjectType("Edge", { description: "An undirected edge between two regions.", simpleResolvers: true })
export class EdgeObjectType {
  @Field(() => EdgeTypeEnum, { description: "What it stands for." })
  type!: string;

  @Field(() => RegionType, { description: "One end." })
  source!: RegionType;

  @Field(() => RegionType, { description: "The other end; for `COUPLING`, the same region." })
  target!: RegionType;

  @Field(() => Float, { description: "In the unit that the network's `weightMeaning` gives." })
  weight!: number;

  @Field(() => Json, { description: "Its further properties, such as a p-value or a pattern." })
  attributes!: object;
}

export const EdgeConnection = connectionOf("Edge", () => EdgeObjectType);

@ObjectType("PackedEdges", { description: "All edges of one type and layer, as three columns." })
export class PackedEdgesType {
  @Field(() => EdgeTypeEnum, { description: "What they stand for." })
  type!: string;

  @Field(() => LayerEnum, { description: "The layer of their sources; only `COUPLING` leaves it." })
  layer!: string;

  @Field(() => PackedInts, { description: "Each edge's first region, by index." })
  source!: number[];

  @Field(() => PackedInts, { description: "Each edge's second region, by index." })
  target!: number[];

  @Field(() => PackedFloats, { description: "Each edge's weight, in the network's `weightMeaning`." })
  weight!: number[];
}

@ObjectType("Neighbour", { description: "A region at the other end of an edge." })
export class NeighbourType {
  @Field(() => RegionType, { description: "The neighbour." })
  region!: RegionType;

  @Field(() => EdgeObjectType, { description: "The edge that leads to it." })
  edge!: EdgeObjectType;
}

@ObjectType("Path", { description: "A walk through a network." })
export class PathType {
  @Field(() => [RegionType], {
    description: "The regions in order. One repeats where the path changes layer.",
  })
  regions!: RegionType[];

  @Field(() => [EdgeObjectType], { description: "The edges between them." })
  edges!: EdgeObjectType[];
}

@InputType("EdgeFilter", { description: "An edge must meet every condition that is given." })
export class EdgeFilterInput {
  @Field(() => [EdgeTypeEnum], { nullable: true, description: "Any of these types." })
  types?: EdgeType[] | null;

  @Field(() => Float, { nullable: true, description: "The least signed weight." })
  minWeight?: number | null;

  @Field(() => Float, { nullable: true, description: "The greatest signed weight." })
  maxWeight?: number | null;

  @Field(() => Float, { nullable: true, description: "The least size of weight, whatever its sign." })
  minMagnitude?: number | null;

  @Field(() => String, { nullable: true, description: "The label of a region at either end." })
  region?: string | null;

  @Field(() => String, { nullable: true, description: "A functional network that holds at least one end." })
  functionalNetwork?: string | null;

  @Field(() => String, { nullable: true, description: "A functional network that holds both ends." })
  withinFunctionalNetwork?: string | null;

  @Field(() => Json, {
    nullable: true,
    description: 'Properties that it must have, such as `{tier: "exploratory"}`.',
  })
  attributes?: Attributes | null;
}
