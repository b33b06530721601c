import type { Database } from "../database.ts";
import { type Attributes, EDGE_TYPES, type EdgeType, type Layer } from "../model.ts";
import { type Page, SLICE, type Slice } from "../page.ts";
import { byId } from "../seek.ts";

export interface Edge {
  type: EdgeType;
  /** The layer of the source; only `COUPLING` leaves it. */
  layer: Layer;
  /** Region indices. */
  source: number;
  target: number;
  weight: number;
  attributes: Attributes;
}

export interface EdgeFilter {
  types?: EdgeType[] | null;
  minWeight?: number | null;
  maxWeight?: number | null;
  minMagnitude?: number | null;
  /** For each list, at least one end of the edge is in it. */
  touching?: number[][];
  /** Both ends are in this list. */
  within?: number[] | null;
  attributes?: Attributes | null;
}

const NETWORK = byId("network", "Network", "$networkId");

/** Cypher takes no parameter here, so only known names may pass. */
function relationshipTypes(types: EdgeType[] | null | undefined): string {
  return EDGE_TYPES.filter((type) => !types?.length || types.includes(type)).join("|");
}

function matchEdges(networkId: string, filter: EdgeFilter): [string, Record<string, unknown>] {
  const { minWeight = null, maxWeight = null, minMagnitude = null, touching = [], within = null } = filter;
  const cypher = `${NETWORK} MATCH (network)-[:HAS_NODE]->(source)-[edge:${relationshipTypes(filter.types)}]->(target)
    WHERE ($minWeight IS NULL OR edge.weight >= $minWeight) AND ($maxWeight IS NULL OR edge.weight <= $maxWeight)
      AND ($minMagnitude IS NULL OR abs(edge.weight) >= $minMagnitude)
      AND all(regions IN $touching WHERE source.region IN regions OR target.region IN regions)
      AND ($within IS NULL OR (source.region IN $within AND target.region IN $within))
      AND all(key IN keys($attributes) WHERE edge[key] = $attributes[key])`;
  const attributes = filter.attributes ?? {};
  return [cypher, { networkId, minWeight, maxWeight, minMagnitude, touching, within, attributes }];
}

const EDGE = `{type: type(edge), layer: startNode(edge).layer, source: startNode(edge).region,
  target: endNode(edge).region, properties: properties(edge)}`;

type StoredEdge = Omit<Edge, "weight" | "attributes"> & { properties: Attributes };

function toEdge({ properties: { weight, ...attributes }, ...edge }: StoredEdge): Edge {
  return { ...edge, weight: weight as number, attributes };
}

/** Strongest first, by the size of the weight. */
export async function pageOfEdges(
  db: Database,
  networkId: string,
  filter: EdgeFilter,
  slice: Slice,
): Promise<Page<Edge>> {
  const [match, parameters] = matchEdges(networkId, filter);
  const [rows, [{ total }]] = await Promise.all([
    db.read<{ edge: StoredEdge }>(
      `${match} WITH edge, source, target
       ORDER BY abs(edge.weight) DESC, source.region, target.region, type(edge), elementId(edge) ${SLICE}
       RETURN ${EDGE} AS edge`,
      { ...parameters, ...slice },
    ),
    db.read<{ total: number }>(`${match} RETURN count(edge) AS total`, parameters),
  ]);
  return { items: rows.map((row) => toEdge(row.edge)), total };
}

export interface EdgeColumns {
  type: EdgeType;
  layer: Layer;
  source: number[];
  target: number[];
  weight: number[];
}

/** Every matching edge, as one set of columns per type and layer. */
export function edgeColumns(
  db: Database,
  networkId: string,
  filter: EdgeFilter = {},
): Promise<EdgeColumns[]> {
  const [match, parameters] = matchEdges(networkId, filter);
  return db.read(
    `${match} WITH source, edge, target ORDER BY source.region, target.region
     RETURN type(edge) AS type, source.layer AS layer, collect(source.region) AS source,
       collect(target.region) AS target, collect(edge.weight) AS weight
     ORDER BY type, layer`,
    parameters,
  );
}

/** One path with the fewest edges between two regions, from either layer, or null where none joins them. */
export async function shortestPath(
  db: Database,
  networkId: string,
  ends: { from: number; to: number },
  types?: EdgeType[] | null,
): Promise<{ regions: number[]; edges: Edge[] } | null> {
  if (ends.from === ends.to) return { regions: [ends.from], edges: [] };
  const [found] = await db.read<{ regions: number[]; edges: StoredEdge[] }>(
    `${NETWORK} MATCH (first {region: $from})<-[:HAS_NODE]-(network)-[:HAS_NODE]->(last {region: $to})
     MATCH path = shortestPath((first)-[:${relationshipTypes(types)}*]-(last))
     RETURN [node IN nodes(path) | node.region] AS regions, [edge IN relationships(path) | ${EDGE}] AS edges
     ORDER BY length(path), first.layer, last.layer LIMIT 1`,
    { networkId, ...ends },
  );
  return found ? { regions: found.regions, edges: found.edges.map(toEdge) } : null;
}
