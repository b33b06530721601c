import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";
import { unpackFloat32, unpackInt32 } from "../api/packed.ts";
import type { Edges } from "./graph.ts";

/** All that the network views need to know of an atlas. */
export const ATLAS_REGIONS = graphql(`
  fragment AtlasRegions on Atlas {
    regions { label x y z hemisphere network }
  }
`);

export const PACKED_EDGES = graphql(`
  fragment EdgeColumns on PackedEdges { type layer source target weight }
`);

export function unpackEdges({ source, target, weight }: ResultOf<typeof PACKED_EDGES>): Edges {
  return { source: unpackInt32(source), target: unpackInt32(target), weight: unpackFloat32(weight) };
}

/** A network's `COUPLING` edges as one value per region, with NaN for a region that has none. */
export function couplingByRegion(edges: ResultOf<typeof PACKED_EDGES>, regionCount: number): Float32Array {
  const { source, weight } = unpackEdges(edges);
  const values = new Float32Array(regionCount).fill(Number.NaN);
  for (let edge = 0; edge < source.length; edge++) values[source[edge]] = weight[edge];
  return values;
}
