import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";
import { unpackFloat32 } from "../api/packed.ts";
import { sentenceCase } from "../design/format.ts";
import { type ColorScale, scaleOver } from "../figure/scale.ts";
import { ATLAS_REGIONS, couplingByRegion, PACKED_EDGES, unpackEdges } from "./fragments.ts";
import { type Graph, graphFromEdges, graphFromTriangle, type Region } from "./graph.ts";
import type { NodeValues } from "./marks.ts";

export const STORED_NETWORK = graphql(
  `
  query StoredNetwork($id: ID!) {
    network(id: $id) {
      name rule weightMeaning graphmlPath brainNetPath
      atlas { ...AtlasRegions }
      packedEdges { ...EdgeColumns }
    }
  }
`,
  [ATLAS_REGIONS, PACKED_EDGES],
);

/** A visit's or a mean's network with its matrices whole, as they were before thinning. */
export const FULL_NETWORK = graphql(
  `
  query FullNetwork($id: ID!) {
    network(id: $id) {
      weightMeaning
      atlas { ...AtlasRegions }
      sc: fullMatrix(kind: SC)
      fc: fullMatrix(kind: FC)
      packedEdges(filter: { types: [COUPLING] }) { ...EdgeColumns }
    }
  }
`,
  [ATLAS_REGIONS, PACKED_EDGES],
);

/** One kind of edge between regions. */
export interface NetworkLayer {
  /** The edges' type, such as `SC` or `PARTIAL`. */
  type: string;
  modality: "SC" | "FC";
  graph: Graph;
  scale: ColorScale;
}

/** A network as the views want it, whether it is stored as a graph or as full matrices. */
export interface LayeredNetwork {
  regions: Region[];
  rule: string;
  layers: NetworkLayer[];
  coupling?: NodeValues;
}

export function layersOfStored(network: ResultOf<typeof STORED_NETWORK>["network"]): LayeredNetwork {
  const { rule, weightMeaning, packedEdges } = network;
  const { regions } = network.atlas;
  // Where there are several types, the meaning covers them all and belongs in the caption.
  const isPlain = packedEdges.length === 1;
  const labelOf = (type: string): string =>
    isPlain ? weightMeaning.replace(/\.$/, "") : `${sentenceCase(type)} weight`;
  const joins = packedEdges.find(({ type }) => type === "COUPLING");
  const values = joins && couplingByRegion(joins, regions.length);
  return {
    regions,
    rule: isPlain ? rule : `${rule} ${weightMeaning}`,
    layers: packedEdges
      .filter((edges) => edges !== joins)
      .map((edges) => {
        const graph = graphFromEdges(regions, unpackEdges(edges));
        return {
          type: edges.type,
          modality: edges.layer,
          graph,
          scale: scaleOver(labelOf(edges.type), graph.weight),
        };
      }),
    coupling: values && { values, scale: { ...scaleOver(labelOf("COUPLING"), values), second: true } },
  };
}

export function layersOfFull(network: ResultOf<typeof FULL_NETWORK>["network"]): LayeredNetwork {
  const { regions } = network.atlas;
  const matrices = [
    { modality: "FC", label: "FC (Pearson's r)", packed: network.fc },
    { modality: "SC", label: "SC weight", packed: network.sc },
  ] as const;
  const joins = network.packedEdges.at(0);
  const values = joins && couplingByRegion(joins, regions.length);
  return {
    regions,
    rule: `The full matrices, not thinned. ${network.weightMeaning}`,
    layers: matrices.flatMap(({ modality, label, packed }) => {
      if (!packed) return [];
      const graph = graphFromTriangle(regions, unpackFloat32(packed));
      return [{ type: modality, modality, graph, scale: scaleOver(label, graph.weight) }];
    }),
    coupling: values && { values, scale: { ...scaleOver("Coupling (Spearman's ρ)", values), second: true } },
  };
}
