import type { Atlas, Network, Region } from "@commissure/graph-db/model";
import { type Edge, type EdgeFilter, pageOfEdges } from "@commissure/graph-db/networks/edges";
import { z } from "zod";
import { loadAtlas, requireFunctionalNetwork, requireRegion } from "../atlases/regions.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { type Connection, type PageArgs, paginate } from "../graphql/connection.ts";
import type { EdgeFilterInput } from "./network.types.ts";

export interface LabelledEdge extends Omit<Edge, "source" | "target"> {
  source: Region;
  target: Region;
}

const ATTRIBUTES = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).nullish();

export function labelEdge({ regions }: Atlas, edge: Edge): LabelledEdge {
  return { ...edge, source: regions[edge.source], target: regions[edge.target] };
}

/** Turns the names in a client's filter into region indices. */
export function toEdgeFilter(atlas: Atlas, input: EdgeFilterInput | null | undefined): EdgeFilter {
  const { region, functionalNetwork, withinFunctionalNetwork, ...plain } = input ?? {};
  if (!ATTRIBUTES.safeParse(plain.attributes).success) {
    throw new ApiError("BAD_USER_INPUT", "`attributes` must be an object of texts, numbers and booleans.");
  }
  const touching: number[][] = [];
  if (region != null) touching.push([requireRegion(atlas, region).index]);
  if (functionalNetwork != null) touching.push(requireFunctionalNetwork(atlas, functionalNetwork));
  const within =
    withinFunctionalNetwork == null ? null : requireFunctionalNetwork(atlas, withinFunctionalNetwork);
  return { ...plain, attributes: { ...plain.attributes }, touching, within };
}

export async function edgeConnection(
  context: Context,
  network: Network,
  filter: EdgeFilterInput | null | undefined,
  page: PageArgs,
): Promise<Connection<LabelledEdge>> {
  const atlas = await loadAtlas(context, network.atlasId);
  return paginate(page, async (slice) => {
    const { items, total } = await pageOfEdges(context.db, network.id, toEdgeFilter(atlas, filter), slice);
    return { items: items.map((edge) => labelEdge(atlas, edge)), total };
  });
}
