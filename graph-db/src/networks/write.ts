import type { Database } from "../database.ts";
import { EDGE_TYPES, type EdgeSet, type EdgeType, type Layer, type NetworkDraft } from "../model.ts";
import { byId } from "../seek.ts";

export interface IdentifiedNetwork extends NetworkDraft {
  id: string;
  studyIds: string[];
}

/** Both ends of an edge travel as one number: the source's node position times this, plus the target's. */
const NODE_RADIX = 2 ** 16;

/** Prefixes a network's own attributes among its node's properties. */
export const ATTRIBUTE_PREFIX = "attribute.";

function layersOf({ type, layer }: EdgeSet): [Layer, Layer] {
  if (type === "COUPLING") return ["sc", "fc"];
  const both = layer ?? (type === "SC" ? "sc" : "fc");
  return [both, both];
}

function edgeAttributes({ attributes, weight }: EdgeSet): Record<string, unknown>[] | null {
  if (!attributes) return null;
  const columns = Object.entries(attributes);
  return Array.from(weight, (_, edge) =>
    // NaN would compare unequal to itself in Cypher, so a missing value has no property.
    Object.fromEntries(
      columns.map(([key, values]) => [key, Number.isNaN(values[edge]) ? null : values[edge]]),
    ),
  );
}

function toRow({ edges, attributes = {}, ...network }: IdentifiedNetwork, regionCount: number): object {
  const layers = [...new Set(edges.flatMap(layersOf))];
  const sets = edges.map((set) => {
    const [from, to] = layersOf(set).map((layer) => layers.indexOf(layer) * regionCount);
    return {
      type: set.type,
      ends: Array.from(set.source, (source, edge) => (from + source) * NODE_RADIX + to + set.target[edge]),
      weights: Array.from(set.weight),
      attributes: edgeAttributes(set),
    };
  });
  const properties = {
    ...network,
    ...Object.fromEntries(Object.entries(attributes).map(([key, value]) => [ATTRIBUTE_PREFIX + key, value])),
    edgeTypes: [...new Set(edges.map((set) => set.type))],
    edgeCount: BigInt(edges.reduce((count, set) => count + set.weight.length, 0)),
  };
  return { properties, layers, sets };
}

function createEdges(type: EdgeType, withAttributes: boolean): string {
  return `CALL (row, nodes) {
    UNWIND [given IN row.sets WHERE given.type = '${type}'] AS given
    WITH nodes, given.ends AS ends, given.weights AS weights, given.attributes AS attributes
    UNWIND range(0, size(ends) - 1) AS e
    WITH e, weights, attributes, nodes[toInteger(ends[e]) / ${NODE_RADIX}] AS source,
      nodes[toInteger(ends[e]) % ${NODE_RADIX}] AS target
    CREATE (source)-[edge:${type} {weight: weights[e]}]->(target)
    ${withAttributes ? "SET edge += coalesce(attributes[e], {})" : ""}
  }`;
}

/**
 * Stores networks on one atlas under the job, unseen until it publishes them. Eight visits' networks make a
 * good batch.
 */
export async function stageNetworks(
  db: Database,
  jobId: string,
  networks: IdentifiedNetwork[],
): Promise<void> {
  if (networks.length === 0) return;
  const { atlasId } = networks[0];
  const [{ regionCount }] = await db.read<{ regionCount: number }>(
    "RETURN COUNT { (:Atlas {id: $atlasId})-[:HAS_REGION]->() } AS regionCount",
    { atlasId },
  );
  const sets = networks.flatMap((network) => network.edges);
  const types = EDGE_TYPES.filter((type) => sets.some((set) => set.type === type));
  const withAttributes = sets.some((set) => set.attributes);
  await db.write(
    `MATCH (job:Job {id: $jobId})
     WITH job, COLLECT {
       MATCH (:Atlas {id: $atlasId})-[:HAS_REGION]->(region) RETURN region ORDER BY region.index
     } AS regions
     UNWIND $rows AS row
     WITH job, regions, row WHERE NOT EXISTS { ${byId("known", "Network", "row.properties.id")} }
     CREATE (job)-[:STAGED]->(network:Network) SET network = row.properties
     WITH network, regions, row
     CALL (network, regions, row) {
       UNWIND row.layers AS layer
       UNWIND range(0, size(regions) - 1) AS index
       WITH network, layer, index, regions[index] AS region
       CREATE (network)-[:HAS_NODE]->(node:Node {layer: layer, region: index})-[:AT]->(region)
       RETURN collect(node) AS nodes
     }
     ${types.map((type) => createEdges(type, withAttributes)).join("\n")}
     RETURN count(*)`,
    { jobId, atlasId, rows: networks.map((network) => toRow(network, regionCount)) },
  );
}

/** Hands staged networks to the visits or cohorts that own them. */
export async function publishNetworks(
  db: Database,
  owner: "Visit" | "Cohort",
  links: { ownerId: string; networkId: string }[],
): Promise<void> {
  await db.write(
    `UNWIND $links AS link
     ${byId("owner", owner, "link.ownerId")} ${byId("network", "Network", "link.networkId")}
     MATCH (network)<-[staged:STAGED]-()
     CREATE (owner)-[:HAS_NETWORK]->(network) DELETE staged`,
    { links },
  );
}
