import { Text } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { counted } from "../design/format.ts";
import { Fit } from "../figure/fit.tsx";
import { type BrainSide, glassBrainLayout } from "./glass-brain-layout.ts";
import type { Region } from "./graph.ts";
import { NodeLink, useMarks, type ViewProps } from "./node-link.tsx";
import { isLocated } from "./regions.ts";

interface GlassBrainProps extends ViewProps {
  /** All four by default. `["top"]` suits small multiples. */
  views?: BrainSide[];
}

export function GlassBrain(props: GlassBrainProps): ReactNode {
  return (
    <InBrain regions={props.graph.regions}>{(width) => <SizedGlassBrain {...props} width={width} />}</InBrain>
  );
}

function SizedGlassBrain(props: GlassBrainProps & { width: number }): ReactNode {
  const { graph, nodes, width, views = ["left", "top", "back", "right"] } = props;
  const names = views.join(" ");
  const layout = useMemo(
    () => glassBrainLayout(graph.regions, names.split(" ") as BrainSide[], width),
    [graph.regions, names, width],
  );
  const marks = useMarks(layout, props);
  return <NodeLink label="Glass brain" layout={layout} regions={graph.regions} marks={marks} nodes={nodes} />;
}

/** Like `Fit`, but says so where regions cannot be placed in a brain. */
export function InBrain(props: { regions: Region[]; children: (width: number) => ReactNode }): ReactNode {
  const unplaced = props.regions.filter((region) => !isLocated(region)).length;
  if (unplaced === props.regions.length) {
    return (
      <Text c="dimmed" size="sm" ta="center" p="xl">
        This atlas has no coordinates, so its regions cannot be placed in a brain. Import the study with a
        built-in atlas, or with an atlas table that has x, y and z columns.
      </Text>
    );
  }
  return (
    <>
      <Fit>{props.children}</Fit>
      {unplaced > 0 && (
        <Text c="dimmed" size="xs" ta="center">
          Not shown: {counted(unplaced, "region")} without coordinates.
        </Text>
      )}
    </>
  );
}
