import { range } from "d3";
import { type ReactNode, useCallback, useMemo } from "react";
import { Fit } from "../figure/fit.tsx";
import { colorOf, strengthOn } from "../figure/scale.ts";
import type { Shape } from "../figure/shapes.ts";
import type { Region } from "./graph.ts";
import type { Layout, Point } from "./layout.ts";
import type { EdgeStyle, NodeValues } from "./marks.ts";
import { type Marks, NodeLink, useMarks } from "./node-link.tsx";
import { outlineShapes } from "./outlines.ts";
import { isLocated, networkBlocks } from "./regions.ts";

const MAX_WIDTH = 560;
const TITLES = ["Structure (SC)", "Function (FC)"];

interface TwoLayerProps {
  sc: EdgeStyle;
  fc: EdgeStyle;
  /** The weight of the edge that joins each region's two nodes. */
  coupling: NodeValues;
}

/** MNI x and y, or places on a ring of the brain's size where the atlas lacks coordinates. */
function floorPlan(regions: Region[]): [number, number][] {
  if (regions.every(isLocated)) return regions.map(({ x, y }) => [x, y]);
  const order = networkBlocks(regions).flatMap((block) => block.members);
  return regions.map((_, region) => {
    const angle = (2 * Math.PI * order.indexOf(region)) / regions.length;
    return [68 * Math.sin(angle), 88 * Math.cos(angle) - 16];
  });
}

/** Two axial planes seen from above and to the right, so the front points right and the left lies behind. */
function twoLayerLayout(regions: Region[], available: number): Layout {
  const width = Math.min(available, MAX_WIDTH);
  const zoom = width / 224;
  const places = [42, 150].map(
    (level) =>
      (x: number, y: number): Point => ({
        x: width / 2 + (y + 16 - 0.35 * x) * zoom,
        y: (level + 0.5 * x) * zoom,
      }),
  );
  const plan = floorPlan(regions);
  return {
    width,
    height: Math.ceil(196 * zoom),
    nodeRadius: zoom * (regions.length > 200 ? 1 : 1.4),
    planes: places.map((place) => ({ points: plan.map(([x, y]) => place(x, y)) })),
    backdrop: (palette) =>
      places.flatMap((place, layer): Shape[] => {
        const text = { kind: "text", fill: palette.muted, bold: true } as const;
        const title = {
          ...text,
          x: 0,
          y: layer === 0 ? 6 : 196 * zoom - 6,
          text: TITLES[layer],
          fill: palette.ink,
        };
        if (!regions.every(isLocated)) return [title];
        const sides = [
          { ...text, ...place(-52, 66), text: "L" },
          { ...text, ...place(44, 98), text: "R" },
        ];
        return [...outlineShapes("top", place, palette), title, ...sides];
      }),
  };
}

/** The SC graph above the FC graph, joined by one coupling edge per region. */
export function TwoLayer(props: TwoLayerProps): ReactNode {
  return <Fit>{(width) => <SizedTwoLayer {...props} width={width} />}</Fit>;
}

function SizedTwoLayer({ sc, fc, coupling, width }: TwoLayerProps & { width: number }): ReactNode {
  const { regions } = sc.graph;
  const { values, scale } = coupling;
  const layout = useMemo(() => twoLayerLayout(regions, width), [regions, width]);
  const [upper, lower] = useMemo(
    () => layout.planes.map((plane) => ({ ...layout, planes: [plane] })),
    [layout],
  );
  const structure = useMarks(upper, sc);
  const activity = useMarks(lower, fc);
  const marks = useCallback<Marks>(
    (palette, focus) => {
      const joins = (focus?.regions ?? range(regions.length))
        .filter((region) => !Number.isNaN(values[region]))
        .map((region): Shape => {
          const [top, bottom] = layout.planes.map((plane) => plane.points[region] as Point);
          const strength = strengthOn(scale, values[region]);
          const stroke = colorOf(scale, palette, values[region]);
          const emphasis = focus
            ? { strokeWidth: 2.5 }
            : { strokeWidth: 1, opacity: 0.15 + 0.5 * strength ** 2 };
          return { kind: "line", from: top, to: bottom, stroke, ...emphasis };
        });
      return [...activity(palette, focus), ...joins, ...structure(palette, focus)];
    },
    [layout, regions, values, scale, structure, activity],
  );
  return (
    <NodeLink label="Two-layer graph" layout={layout} regions={regions} marks={marks} nodes={coupling} />
  );
}
