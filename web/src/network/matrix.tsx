import { type PointerEvent, type ReactNode, useCallback, useEffect, useMemo } from "react";
import { formatNumber } from "../design/format.ts";
import type { Palette } from "../design/palette.ts";
import { Drawing } from "../figure/drawing.tsx";
import { Fit } from "../figure/fit.tsx";
import { showTip } from "../figure/tooltip.tsx";
import { hover, useFocus, useSelectedRegion } from "./focus.ts";
import { pointerIn } from "./layout.ts";
import type { EdgeStyle } from "./marks.ts";
import { cellAt, cellShapes, focusShapes, frameShapes, matrixLayout } from "./matrix-layout.ts";
import { endHover } from "./node-link.tsx";
import { networkOf } from "./regions.ts";

interface MatrixProps extends EdgeStyle {
  /** Takes a click on a cell, which otherwise selects the row's region. */
  onEdgeClick?: (source: number, target: number) => void;
}

/** Every edge, with regions ordered by functional network and then by hemisphere. */
export function Matrix(props: MatrixProps): ReactNode {
  return <Fit>{(width) => <SizedMatrix {...props} width={width} />}</Fit>;
}

function SizedMatrix({
  graph,
  scale,
  threshold,
  onEdgeClick,
  width,
}: MatrixProps & { width: number }): ReactNode {
  const { regions } = graph;
  const layout = useMemo(() => matrixLayout(regions, width), [regions, width]);
  const focus = useFocus(regions);
  const [selected, select] = useSelectedRegion();
  const cells = useCallback(
    (palette: Palette) => cellShapes(layout, { graph, scale, threshold }, palette),
    [layout, graph, scale, threshold],
  );
  const frame = useCallback((palette: Palette) => frameShapes(layout, palette), [layout]);
  const bands = useCallback(
    (palette: Palette) => (focus ? focusShapes(layout, focus, palette) : []),
    [layout, focus],
  );
  useEffect(() => endHover, []);

  function point(event: PointerEvent): void {
    const cell = cellAt(layout, pointerIn(event));
    if (!cell) {
      endHover();
      return;
    }
    const [row, column] = cell.map((region) => regions[region]);
    if (row === column) {
      hover(row.label);
      showTip(event, row.label, networkOf(row));
      return;
    }
    const weight = graph.matrix[cell[0] * regions.length + cell[1]];
    const value = Number.isNaN(weight) ? "Missing" : weight === 0 ? "No edge" : formatNumber(weight);
    hover(row.label, column.label);
    showTip(event, `${row.label} – ${column.label}`, `${value} · ${networkOf(row)} – ${networkOf(column)}`);
  }

  return (
    <Drawing
      label="Matrix"
      width={layout.width}
      height={layout.height}
      layers={[
        { name: "cells", shapes: cells },
        { name: "networks", shapes: frame },
        { name: "focus", shapes: bands },
      ]}
      onPointerMove={point}
      onPointerLeave={endHover}
      onClick={(event) => {
        const cell = cellAt(layout, pointerIn(event));
        if (cell && onEdgeClick && cell[0] !== cell[1]) onEdgeClick(...cell);
        else select(cell && regions[cell[0]].label !== selected ? regions[cell[0]].label : null);
      }}
    />
  );
}
