import type { ReactNode } from "react";
import { sentences } from "../design/format.ts";
import { Figure } from "../figure/figure.tsx";
import { ColorBar } from "../figure/legends.tsx";
import { Brain3d } from "./brain-3d.tsx";
import { Circle } from "./circle.tsx";
import { describeLines, NetworkLegend } from "./controls.tsx";
import { GlassBrain } from "./glass-brain.tsx";
import { countPassing, edgeRows } from "./graph.ts";
import type { EdgeStyle } from "./marks.ts";
import { Matrix } from "./matrix.tsx";

const VIEWS = {
  matrix: {
    View: Matrix,
    title: "Matrix",
    reading: "Regions are ordered by network, left hemisphere first.",
  },
  circle: { View: Circle, title: "Circle", reading: "Edges are bundled by network." },
  brain: { View: GlassBrain, title: "Glass brain", reading: "Side views show edges within one hemisphere." },
  solid: { View: Brain3d, title: "3D", reading: "The surface is the cerebral cortex." },
};

interface NetworkFigureProps extends EdgeStyle {
  view: keyof typeof VIEWS;
  /** By default the view's name. */
  title?: string;
  /** How the network's edges were chosen. Leave it out only where the page says so above the figure. */
  rule?: string;
  individual?: boolean;
}

function describeCells({ graph, threshold = 0 }: EdgeStyle): string {
  const isSplit = countPassing(graph, threshold) < graph.weight.length;
  const split = isSplit ? "The lower triangle has every edge, the upper those that pass the threshold." : "";
  return graph.matrix.some(Number.isNaN) ? `${split} Grey cells are missing.` : split;
}

/** One view of a network as a finished figure, with its legends, caption and exports. */
export function NetworkFigure({ view, title, rule, individual, ...props }: NetworkFigureProps): ReactNode {
  const { graph, scale, threshold } = props;
  const { View, reading, title: name } = VIEWS[view];
  const isMatrix = view === "matrix";
  const shown = isMatrix ? describeCells(props) : describeLines(graph, threshold);
  return (
    <Figure
      title={title ?? name}
      caption={sentences(rule, shown, reading)}
      hint={view === "solid" ? "Drag to turn it, or use the arrow keys." : undefined}
      data={() => edgeRows(graph, isMatrix ? 0 : threshold)}
      individual={individual}
    >
      <View {...props} />
      <ColorBar scale={scale} />
      {(view === "brain" || view === "solid") && <NetworkLegend regions={graph.regions} />}
    </Figure>
  );
}
