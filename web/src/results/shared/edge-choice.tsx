import { Group, Select } from "@mantine/core";
import { parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useCallback } from "react";
import type { Region } from "../../network/graph.ts";

export interface Edge {
  source: string;
  target: string;
}

const ENDS = { source: parseAsString, target: parseAsString };

/** The pair of regions that the address names, unless that is no pair of these regions. */
export function useChosenEdge(regions: Region[]): Edge | null {
  const [{ source, target }] = useQueryStates(ENDS);
  const isKnown = (end: string | null): end is string => regions.some(({ label }) => label === end);
  return isKnown(source) && isKnown(target) && source !== target ? { source, target } : null;
}

export function edgeAt(regions: Region[], source: number, target: number): Edge {
  return { source: regions[source].label, target: regions[target].label };
}

export function useChooseEdge(): (edge: Edge) => void {
  const [, choose] = useQueryStates(ENDS);
  return useCallback((edge) => void choose(edge), [choose]);
}

export function EdgePicker({ regions, edge }: { regions: Region[]; edge: Edge }): ReactNode {
  const choose = useChooseEdge();
  const ends = [
    { end: "source", other: edge.target, label: "One region" },
    { end: "target", other: edge.source, label: "The other region" },
  ] as const;
  return (
    <Group gap={6} wrap="nowrap">
      {ends.map(({ end, other, label }) => (
        <Select
          key={end}
          aria-label={label}
          size="xs"
          w={175}
          searchable
          data={regions.map((region) => region.label).filter((name) => name !== other)}
          value={edge[end]}
          onChange={(name) => name && choose({ ...edge, [end]: name })}
        />
      ))}
    </Group>
  );
}
