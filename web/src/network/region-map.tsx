import { type ReactNode, useMemo } from "react";
import { ColorBar } from "../figure/legends.tsx";
import { GlassBrain } from "./glass-brain.tsx";
import { graphFromEdges, type Region } from "./graph.ts";
import type { NodeValues } from "./marks.ts";

/** One value per region in a glass brain, over its colour bar. */
export function RegionMap({ regions, values, scale }: NodeValues & { regions: Region[] }): ReactNode {
  const graph = useMemo(() => graphFromEdges(regions, { source: [], target: [], weight: [] }), [regions]);
  return (
    <>
      <GlassBrain graph={graph} scale={scale} nodes={{ values, scale }} />
      <ColorBar scale={scale} />
    </>
  );
}
