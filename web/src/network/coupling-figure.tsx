import { shortFloat32 } from "@commissure/formats/writers/float32";
import { type ReactNode, useMemo } from "react";
import type { DataRow } from "../figure/exports.ts";
import { Figure } from "../figure/figure.tsx";
import { ColorBar } from "../figure/legends.tsx";
import { GlassBrain } from "./glass-brain.tsx";
import { graphFromEdges, type Region } from "./graph.ts";
import type { NodeValues } from "./marks.ts";

interface CouplingFigureProps {
  regions: Region[];
  coupling: NodeValues;
  rule: string;
  individual?: boolean;
}

export function couplingRows(regions: Region[], { values }: NodeValues): DataRow[] {
  return regions.map(({ label }, i) => ({
    type: "COUPLING",
    source: label,
    target: label,
    weight: shortFloat32(values[i]),
  }));
}

export function CouplingFigure({ regions, coupling, rule, individual }: CouplingFigureProps): ReactNode {
  const graph = useMemo(() => graphFromEdges(regions, { source: [], target: [], weight: [] }), [regions]);
  return (
    <Figure
      title="Coupling by region"
      caption={`${rule} A dot's colour and size show the edge that joins that region's SC and FC nodes.`}
      data={() => couplingRows(regions, coupling)}
      individual={individual}
    >
      <GlassBrain graph={graph} scale={coupling.scale} nodes={coupling} />
      <ColorBar scale={coupling.scale} />
    </Figure>
  );
}
