import { brainNetEdges, brainNetNodes } from "@commissure/formats/writers/brainnet";
import { type GraphAttributes, graphmlLines } from "@commissure/formats/writers/graphml";
import type { ArchiveFile } from "@commissure/formats/writers/zip";
import { findAtlases } from "@commissure/graph-db/atlases";
import type { Database } from "@commissure/graph-db/database";
import type { Layer, Network, Region } from "@commissure/graph-db/model";
import { type Edge, pageOfEdges } from "@commissure/graph-db/networks/edges";
import { findStudies } from "@commissure/graph-db/studies";
import { RequestError } from "../errors.ts";

async function load(
  db: Database,
  network: Network,
): Promise<{ regions: Region[]; edges: Edge[]; about: GraphAttributes }> {
  const [[atlas], { items }, studies] = await Promise.all([
    findAtlases(db, [network.atlasId]),
    pageOfEdges(db, network.id, {}, { offset: 0, limit: network.edgeCount }),
    findStudies(db, network.studyIds),
  ]);
  const { name, kind, rule, weightMeaning, attributes } = network;
  const simulated = studies.some((study) => study.simulated);
  return {
    regions: atlas.regions,
    edges: items,
    about: { ...attributes, name, kind, rule, weightMeaning, atlas: atlas.name, simulated },
  };
}

const farLayer = ({ type, layer }: Edge): Layer => (type === "COUPLING" ? "fc" : layer);

/** A node per region and layer, as in the database. Where there is one layer, a node's id is its label. */
export async function graphmlOf(db: Database, network: Network): Promise<string> {
  const { regions, edges, about } = await load(db, network);
  const used = (["sc", "fc"] as const).filter((layer) =>
    edges.some((edge) => edge.layer === layer || farLayer(edge) === layer),
  );
  const layers: Layer[] = used.length > 0 ? used : ["fc"];
  const idOf = (layer: Layer, region: number): string =>
    `${layers.length > 1 ? `${layer}:` : ""}${regions[region].label}`;
  const lines = graphmlLines({
    attributes: about,
    nodes: layers.flatMap((layer) =>
      regions.map(({ index, ...region }) => ({ id: idOf(layer, index), attributes: { ...region, layer } })),
    ),
    edges: edges.map((edge) => ({
      source: idOf(edge.layer, edge.source),
      target: idOf(farLayer(edge), edge.target),
      attributes: { ...edge.attributes, type: edge.type, weight: edge.weight },
    })),
  });
  return [...lines].join("");
}

/** For each type of edge, a node file sized by degree and an edge file; for coupling, nodes sized by it. */
export async function* brainNetFiles(db: Database, network: Network): AsyncGenerator<ArchiveFile> {
  const { regions, edges, about } = await load(db, network);
  if (regions.some(({ x, y, z }) => x === null || y === null || z === null)) {
    throw new RequestError(
      "BrainNet Viewer needs coordinates, and this atlas lacks some. Download GraphML instead.",
    );
  }
  const modules = [...new Set(regions.map((region) => region.network))];
  const nodesOf = (sizes: Map<number, number>): string =>
    brainNetNodes(
      regions
        .filter(({ index }) => sizes.has(index))
        .map((region) => ({
          ...(region as Region & { x: number; y: number; z: number }),
          colour: modules.indexOf(region.network) + 1,
          size: sizes.get(region.index) as number,
        })),
    );
  const key = modules.map((name, at) => `colour ${at + 1}: ${name ?? "no network"}\n`);
  yield {
    name: "about.txt",
    content: [...Object.entries(about).map(([name, value]) => `${name}: ${value}\n`), ...key].join(""),
  };
  for (const [name, own] of Map.groupBy(edges, ({ type, layer }) =>
    (["SC", "FC", "COUPLING"].includes(type) ? type : `${type}-${layer}`).toLowerCase(),
  )) {
    if (name === "coupling") {
      yield {
        name: "coupling.node",
        content: nodesOf(new Map(own.map(({ source, weight }) => [source, weight]))),
      };
      continue;
    }
    const degrees = new Map(regions.map(({ index }) => [index, 0]));
    for (const end of own.flatMap(({ source, target }) => [source, target]))
      degrees.set(end, Number(degrees.get(end)) + 1);
    yield { name: `${name}.node`, content: nodesOf(degrees) };
    yield { name: `${name}.edge`, content: brainNetEdges(regions.length, own) };
  }
}
