import { type ReactNode, useMemo } from "react";
import { Fit } from "../figure/fit.tsx";
import { circleLayout } from "./circle-layout.ts";
import { NodeLink, useMarks, type ViewProps } from "./node-link.tsx";

/** Regions around a circle by hemisphere and network, with edges bundled by the same hierarchy. */
export function Circle(props: ViewProps): ReactNode {
  return <Fit>{(width) => <SizedCircle {...props} width={width} />}</Fit>;
}

function SizedCircle(props: ViewProps & { width: number }): ReactNode {
  const { graph, nodes, width } = props;
  const layout = useMemo(() => circleLayout(graph.regions, width), [graph.regions, width]);
  const marks = useMarks(layout, props);
  return <NodeLink label="Circle" layout={layout} regions={graph.regions} marks={marks} nodes={nodes} />;
}
