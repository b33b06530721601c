import type { EdgeSet } from "@commissure/graph-db/model";
import { descriptiveCoupling } from "@commissure/science/connectome/coupling";
import type { Edges } from "@commissure/science/connectome/thinning";

export interface Connectome {
  sc?: Float32Array;
  /** As r. */
  fc?: Float32Array;
}

/** The thinned edges of each layer and, where there are both, each region's coupling in the full matrices. */
export function connectomeEdges(
  { sc, fc }: Connectome,
  regionCount: number,
  thin: (triangle: Float32Array) => Edges,
): EdgeSet[] {
  const edges: EdgeSet[] = [];
  if (sc) edges.push({ type: "SC", ...thin(sc) });
  if (fc) edges.push({ type: "FC", ...thin(fc) });
  if (sc && fc) {
    const coupling = descriptiveCoupling(sc, fc, regionCount);
    const regions = [...coupling.keys()].filter((region) => !Number.isNaN(coupling[region]));
    edges.push({
      type: "COUPLING",
      source: regions,
      target: regions,
      weight: regions.map((region) => coupling[region]),
    });
  }
  return edges;
}
