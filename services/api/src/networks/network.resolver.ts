import type { Atlas, EdgeType, Network, Region } from "@commissure/graph-db/model";
import {
  type EdgeColumns,
  edgeColumns,
  pageOfEdges,
  shortestPath,
} from "@commissure/graph-db/networks/edges";
import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from "type-graphql";
import { requireNetwork } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import { AtlasType } from "../atlases/atlas.types.ts";
import { loadAtlas, requireRegion } from "../atlases/regions.ts";
import type { Context } from "../context.ts";
import { type Connection, PageArgs } from "../graphql/connection.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { edgeConnection, type LabelledEdge, labelEdge, toEdgeFilter } from "./edges.ts";
import {
  EdgeConnection,
  EdgeFilterInput,
  EdgeTypeEnum,
  NeighbourType,
  NetworkType,
  PackedEdgesType,
  PathType,
} from "./network.types.ts";

const FILTER = { nullable: true, description: "Which edges; all without it." };
const TYPES = { nullable: true, description: "The types of edge to follow; all without it." };

@Resolver(() => NetworkType)
export class NetworkResolver {
  @Requires("viewer")
  @Query(() => NetworkType, { description: "One network." })
  network(
    @Arg("id", () => ID, { description: "Its id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Network> {
    return requireNetwork(context, id);
  }

  @FieldResolver(() => AtlasType, { description: "The atlas of its regions." })
  atlas(@Root() network: Network, @Ctx() context: Context): Promise<Atlas> {
    return loadAtlas(context, network.atlasId);
  }

  @FieldResolver(() => EdgeConnection, {
    description: "Its edges, by the size of their weight, largest first.",
    complexity: COSTLY,
  })
  edges(
    @Root() network: Network,
    @Arg("filter", () => EdgeFilterInput, FILTER) filter: EdgeFilterInput | null,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Promise<Connection<LabelledEdge>> {
    return edgeConnection(context, network, filter, page);
  }

  @FieldResolver(() => [PackedEdgesType], {
    description: "All its edges at once, for drawing.",
    complexity: 2 * COSTLY,
  })
  async packedEdges(
    @Root() network: Network,
    @Arg("filter", () => EdgeFilterInput, FILTER) filter: EdgeFilterInput | null,
    @Ctx() context: Context,
  ): Promise<EdgeColumns[]> {
    return edgeColumns(context.db, network.id, toEdgeFilter(await this.atlas(network, context), filter));
  }

  @FieldResolver(() => [NeighbourType], {
    description: "The regions joined to one region, strongest first.",
    complexity: COSTLY,
  })
  async neighbours(
    @Root() network: Network,
    @Arg("region", () => String, { description: "The region's label." }) label: string,
    @Arg("types", () => [EdgeTypeEnum], TYPES) types: EdgeType[] | null,
    @Ctx() context: Context,
  ): Promise<{ region: Region; edge: LabelledEdge }[]> {
    const atlas = await this.atlas(network, context);
    const { index } = requireRegion(atlas, label);
    const everything = { offset: 0, limit: network.edgeCount };
    const { items } = await pageOfEdges(context.db, network.id, { types, touching: [[index]] }, everything);
    return items
      .filter(({ source, target }) => source !== target)
      .map((edge) => ({
        region: atlas.regions[edge.source === index ? edge.target : edge.source],
        edge: labelEdge(atlas, edge),
      }));
  }

  @FieldResolver(() => PathType, {
    nullable: true,
    complexity: COSTLY,
    description:
      "A path with the fewest edges between two regions, whatever their weights. Null where none joins them.",
  })
  async shortestPath(
    @Root() network: Network,
    @Arg("from", () => String, { description: "The first region's label." }) from: string,
    @Arg("to", () => String, { description: "The last region's label." }) to: string,
    @Arg("types", () => [EdgeTypeEnum], TYPES) types: EdgeType[] | null,
    @Ctx() context: Context,
  ): Promise<{ regions: Region[]; edges: LabelledEdge[] } | null> {
    const atlas = await this.atlas(network, context);
    const ends = { from: requireRegion(atlas, from).index, to: requireRegion(atlas, to).index };
    const path = await shortestPath(context.db, network.id, ends, types);
    return (
      path && {
        regions: path.regions.map((index) => atlas.regions[index]),
        edges: path.edges.map((edge) => labelEdge(atlas, edge)),
      }
    );
  }
}
