import { debounce, parseAsInteger, useQueryStates } from "nuqs";
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Shape } from "../figure/shapes.ts";
import { type Angles, cameraAt } from "./camera.ts";
import { cortexImage, type Mesh } from "./cortex-image.ts";
import { InBrain } from "./glass-brain.tsx";
import type { Region } from "./graph.ts";
import type { Layout, Point } from "./layout.ts";
import { NodeLink, useMarks, type ViewProps } from "./node-link.tsx";
import { isLocated } from "./regions.ts";

const ANGLES = { azimuth: parseAsInteger.withDefault(60), elevation: parseAsInteger.withDefault(25) };
const FIELD_MM = 200;
const MAX_WIDTH = 480;
const KEY_TURNS: Record<string, [number, number]> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};
const COMPASS: [string, number, number][] = [
  ["L", -1, 0],
  ["R", 1, 0],
  ["A", 0, 1],
  ["P", 0, -1],
];

function layoutAt(regions: Region[], mesh: Mesh | null, angles: Angles, available: number): Layout {
  const width = Math.min(available, MAX_WIDTH);
  const height = Math.round(width * 0.92);
  const zoom = width / FIELD_MM;
  const camera = cameraAt(angles);
  const place = (x: number, y: number, z: number): Point => {
    const [right, up] = camera(x, y, z);
    return { x: width / 2 + right * zoom, y: height / 2 - up * zoom };
  };
  const origin = camera(0, 0, 0);
  return {
    width,
    height,
    nodeRadius: zoom * (regions.length > 200 ? 1.3 : 1.7),
    planes: [
      { points: regions.map((region) => (isLocated(region) ? place(region.x, region.y, region.z) : null)) },
    ],
    backdrop: ({ muted }) => {
      const compass = COMPASS.flatMap(([text, x, y]): Shape[] => {
        const [right, up] = camera(x, y, 0).map((value, axis) => value - origin[axis]);
        // An axis that points at the viewer has no direction on the page.
        if (Math.hypot(right, up) < 0.3) return [];
        const label = { x: 32 + 25 * right, y: height - 32 - 25 * up };
        return [
          { kind: "path", d: `M32,${height - 32}l${16 * right},${-16 * up}`, stroke: muted },
          { kind: "text", ...label, text, fill: muted, anchor: "middle", bold: true },
        ];
      });
      if (!mesh) return compass;
      const pixels = (density: number): ImageData => {
        const size = { width: Math.round(width * density), height: Math.round(height * density) };
        return cortexImage(mesh, camera, { ...size, zoom: zoom * density, ink: muted });
      };
      return [{ kind: "image", x: 0, y: 0, width, height, pixels }, ...compass];
    },
  };
}

/** The network inside a translucent cortex, turned by dragging or with the arrow keys. */
export function Brain3d(props: ViewProps): ReactNode {
  return (
    <InBrain regions={props.graph.regions}>{(width) => <SizedBrain {...props} width={width} />}</InBrain>
  );
}

function SizedBrain(props: ViewProps & { width: number }): ReactNode {
  const { graph, nodes, width } = props;
  const [{ azimuth, elevation }, setAngles] = useQueryStates(ANGLES, { limitUrlUpdates: debounce(300) });
  const [mesh, setMesh] = useState<Mesh | null>(null);
  const dragged = useRef(0);
  useEffect(() => void import("./shapes/cortex.data.json").then((file) => setMesh(file.default)), []);
  const layout = useMemo(
    () => layoutAt(graph.regions, mesh, { azimuth, elevation }, width),
    [graph.regions, mesh, azimuth, elevation, width],
  );
  const marks = useMarks(layout, props);

  function turn(across: number, down: number): void {
    setAngles((angles) => ({
      azimuth: Math.round(angles.azimuth + across) % 360,
      elevation: Math.max(-90, Math.min(90, Math.round(angles.elevation + down))),
    }));
  }

  function turnByKey(event: KeyboardEvent): void {
    if (!(event.key in KEY_TURNS)) return;
    event.preventDefault();
    turn(...KEY_TURNS[event.key]);
  }

  return (
    <div
      style={{ cursor: "grab", touchAction: "none" }}
      onPointerDown={(event) => {
        dragged.current = 0;
        (event.target as Element).setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!event.buttons) return;
        dragged.current += Math.abs(event.movementX) + Math.abs(event.movementY);
        turn(event.movementX * 0.6, event.movementY * 0.6);
      }}
      // The click that ends a drag must not change the selection.
      onClickCapture={(event) => dragged.current > 3 && event.stopPropagation()}
    >
      <NodeLink
        label="3D brain. Turn it with the arrow keys."
        tabIndex={0}
        onKeyDown={turnByKey}
        layout={layout}
        regions={graph.regions}
        marks={marks}
        nodes={nodes}
      />
    </div>
  );
}
