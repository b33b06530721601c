import { shortFloat32 } from "@commissure/formats/writers/float32";
import type { ReactNode } from "react";
import type { DataRow } from "../figure/exports.ts";
import { Figure } from "../figure/figure.tsx";
import type { Region } from "./graph.ts";
import type { NodeValues } from "./marks.ts";
import { RegionMap } from "./region-map.tsx";

interface CouplingFigureProps {
  regions: Region[];
  coupling: NodeValues;
  rule: string;
}

export function couplingRows(regions: Region[], { values }: NodeValues): DataRow[] {
  return regions.map(({ label }, i) => ({
    type: "COUPLING",
    source: label,
    target: label,
    weight: shortFloat32(values[i]),
  }));
}

export function CouplingFigure({ regions, coupling, rule }: CouplingFigureProps): ReactNode {
  return (
    <Figure
      title="Coupling by region"
      caption={`${rule} A dot's colour and size show the edge that joins that region's SC and FC nodes.`}
      data={() => couplingRows(regions, coupling)}
    >
      <RegionMap regions={regions} {...coupling} />
    </Figure>
  );
}
