/** The two text files of BrainNet Viewer (Xia et al. 2013). */

export interface BrainNetNode {
  label: string;
  /** MNI millimetres. */
  x: number;
  y: number;
  z: number;
  /** A module's number, from 1. */
  colour: number;
  size: number;
}

/** The viewer splits at white space, takes `#` as a comment and `-` as no label. */
export function brainNetNodes(nodes: BrainNetNode[]): string {
  return nodes
    .map(
      ({ x, y, z, colour, size, label }) =>
        `${[x, y, z, colour, size, label.replace(/[\s#]+/g, ".") || "-"].join("\t")}\n`,
    )
    .join("");
}

/** The full symmetric matrix, with 0 where there is no edge. */
export function brainNetEdges(
  nodeCount: number,
  edges: { source: number; target: number; weight: number }[],
): string {
  const rows = Array.from({ length: nodeCount }, () => new Float64Array(nodeCount));
  for (const { source, target, weight } of edges) {
    rows[source][target] = weight;
    rows[target][source] = weight;
  }
  return rows.map((row) => `${row.join("\t")}\n`).join("");
}
