import { type HTMLAttributes, type PointerEvent, type ReactNode, useCallback, useEffect } from "react";
import { formatNumber } from "../design/format.ts";
import type { Palette } from "../design/palette.ts";
import { Drawing } from "../figure/drawing.tsx";
import type { Shape } from "../figure/shapes.ts";
import { hideTip, showTip } from "../figure/tooltip.tsx";
import { type Focus, hover, useFocus, useSelectedRegion } from "./focus.ts";
import type { Region } from "./graph.ts";
import { type Layout, pointerIn, regionAt } from "./layout.ts";
import { dotShapes, dotsOf, type EdgeStyle, lineShapes, linesOf, type NodeValues } from "./marks.ts";
import { networkOf } from "./regions.ts";

export interface ViewProps extends EdgeStyle {
  nodes?: NodeValues;
}

/** Draws everything, or only what is in focus. */
export type Marks = (palette: Palette, focus?: Focus) => Shape[];

export function endHover(): void {
  hover();
  hideTip();
}

/** One graph's edges and regions on every plane of a layout. */
export function useMarks(layout: Layout, { graph, scale, threshold, nodes }: ViewProps): Marks {
  const values = nodes?.values;
  const nodeScale = nodes?.scale;
  return useCallback(
    (palette, focus) => {
      const lines = linesOf({ graph, scale, threshold }, focus);
      const valued = values && nodeScale && { values, scale: nodeScale };
      const ends = new Set(lines.flatMap((line) => [line.source, line.target]));
      const dots = dotsOf(graph.regions, lines, valued, layout.nodeRadius, palette);
      const shown = focus ? dots.filter((dot) => ends.has(dot.region)) : dots;
      const ringed = (focus?.regions ?? []).map((region) => ({
        ...dots[region],
        radius: Math.max(dots[region].radius, layout.nodeRadius) + 1.5,
      }));
      return [
        ...layout.planes.flatMap((plane) => lineShapes(lines, plane, scale, palette)),
        ...dotShapes(shown, layout.planes, valued && palette.muted),
        ...dotShapes(ringed, layout.planes, palette.ink, 1.25),
      ];
    },
    [layout, graph, scale, threshold, values, nodeScale],
  );
}

interface NodeLinkProps extends HTMLAttributes<HTMLDivElement> {
  label: string;
  layout: Layout;
  regions: Region[];
  marks: Marks;
  nodes?: NodeValues;
}

/** A drawing of dots and lines whose hover and selection are shared with every other view. */
export function NodeLink({ layout, regions, marks, nodes, ...rest }: NodeLinkProps): ReactNode {
  const focus = useFocus(regions);
  const [selected, select] = useSelectedRegion();
  const focused = useCallback((palette: Palette) => (focus ? marks(palette, focus) : []), [marks, focus]);
  useEffect(() => endHover, []);

  function point(event: PointerEvent): void {
    const index = event.buttons ? null : regionAt(layout, pointerIn(event));
    if (index === null) {
      endHover();
      return;
    }
    const region = regions[index];
    const value = nodes ? ` · ${nodes.scale.label}: ${formatNumber(nodes.values[index])}` : "";
    hover(region.label);
    showTip(event, region.label, networkOf(region) + value);
  }

  return (
    <Drawing
      width={layout.width}
      height={layout.height}
      layers={[
        { name: "backdrop", shapes: layout.backdrop },
        { name: "network", shapes: marks, opacity: focus ? 0.16 : undefined },
        { name: "focus", shapes: focused },
      ]}
      onPointerMove={point}
      onPointerLeave={endHover}
      onClick={(event) => {
        const index = regionAt(layout, pointerIn(event));
        select(index === null || regions[index].label === selected ? null : regions[index].label);
      }}
      {...rest}
    />
  );
}
