export type GraphValue = string | number | boolean | null;
export type GraphAttributes = Record<string, GraphValue>;

export interface GraphNode {
  id: string;
  attributes: GraphAttributes;
}

export interface GraphEdge {
  source: string;
  target: string;
  attributes: GraphAttributes;
}

export interface Graph {
  attributes: GraphAttributes;
  nodes: GraphNode[];
  edges: GraphEdge[];
}

type Domain = "graph" | "node" | "edge";

const TYPES: Record<string, string> = { number: "double", boolean: "boolean", string: "string" };

/** XML 1.0 has no way to write most control characters, so they become U+FFFD. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "\uFFFD")
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function present(attributes: GraphAttributes): [string, GraphValue][] {
  return Object.entries(attributes).filter(([, value]) => value !== null && !Number.isNaN(value));
}

/** GraphML declares each attribute once, with its type, and then refers to it by an id. */
function declareKeys(
  domain: Domain,
  items: { attributes: GraphAttributes }[],
): { keys: string; data(attributes: GraphAttributes): string } {
  const declared = new Map<string, { id: string; type: string }>();
  for (const item of items) {
    for (const [name, value] of present(item.attributes)) {
      const key = declared.get(name) ?? { id: `${domain}${declared.size}`, type: TYPES[typeof value] };
      declared.set(name, key.type === TYPES[typeof value] ? key : { ...key, type: "string" });
    }
  }
  return {
    keys: [...declared]
      .map(
        ([name, { id, type }]) =>
          `<key id="${id}" for="${domain}" attr.name="${escapeXml(name)}" attr.type="${type}"/>\n`,
      )
      .join(""),
    data: (attributes) =>
      present(attributes)
        .map(([name, value]) => `<data key="${declared.get(name)?.id}">${escapeXml(String(value))}</data>`)
        .join(""),
  };
}

/** An undirected graph for NetworkX, igraph, Gephi and Cytoscape, line by line. A missing value has no entry. */
export function* graphmlLines(graph: Graph): Generator<string> {
  const [whole, nodes, edges] = [
    declareKeys("graph", [graph]),
    declareKeys("node", graph.nodes),
    declareKeys("edge", graph.edges),
  ];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  yield `${whole.keys}${nodes.keys}${edges.keys}<graph edgedefault="undirected">${whole.data(graph.attributes)}\n`;
  for (const { id, attributes } of graph.nodes)
    yield `<node id="${escapeXml(id)}">${nodes.data(attributes)}</node>\n`;
  for (const { source, target, attributes } of graph.edges) {
    yield `<edge source="${escapeXml(source)}" target="${escapeXml(target)}">${edges.data(attributes)}</edge>\n`;
  }
  yield "</graph>\n</graphml>\n";
}
