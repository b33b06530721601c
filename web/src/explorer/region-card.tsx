import { CloseButton, Group, Stack, Text, Title } from "@mantine/core";
import { range } from "d3";
import type { ReactNode } from "react";
import { formatNumber } from "../design/format.ts";
import { Facts } from "../design/layout.tsx";
import { categoryColor, usePalette } from "../design/palette.ts";
import { hover, useSelectedRegion } from "../network/focus.ts";
import type { Graph, Region } from "../network/graph.ts";
import type { NodeValues } from "../network/marks.ts";
import { isLocated, networkOf, networksOf } from "../network/regions.ts";
import { degreesOf, measuresOf, neighboursOf } from "./region-measures.ts";

const MOST_LISTED = 30;

interface RegionCardProps {
  graph: Graph;
  threshold: number;
  coupling?: NodeValues;
}

/** The selected region's measures and neighbours; until there is one, the regions most worth selecting. */
export function RegionCard({ graph, threshold, coupling }: RegionCardProps): ReactNode {
  const { regions } = graph;
  const [selected, select] = useSelectedRegion();
  const index = regions.findIndex(({ label }) => label === selected);
  if (index < 0) {
    const degrees = degreesOf(graph, threshold);
    const ranked = range(regions.length)
      .filter((i) => degrees[i] > 0)
      .sort((a, b) => degrees[b] - degrees[a]);
    return (
      <Stack className="card" gap={6}>
        <Title order={3}>Regions</Title>
        <Text size="xs" c="dimmed">
          Select one here or in any view. These have the most edges that pass the threshold.
        </Text>
        <RegionList regions={regions} rows={ranked.map((region) => ({ region, weight: degrees[region] }))} />
      </Stack>
    );
  }
  const region = regions[index];
  const neighbours = neighboursOf(graph, threshold, index);
  const { strength, clustering, participation } = measuresOf(graph, threshold, neighbours);
  const place = isLocated(region)
    ? ` · MNI ${[region.x, region.y, region.z].map((mm) => formatNumber(Math.round(mm))).join(", ")}`
    : "";
  const facts: [string, number][] = [
    ["Degree", neighbours.length],
    ["Strength", strength],
    ["Clustering", clustering],
    ["Participation", participation],
  ];
  if (coupling) facts.push(["Coupling", coupling.values[index]]);
  return (
    <Stack className="card compact" gap={6} role="region" aria-label="Selected region">
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <Title order={3} fz={15}>
          {region.label}
        </Title>
        <CloseButton aria-label="Clear the selection" size="sm" onClick={() => select(null)} />
      </Group>
      <Text size="xs" c="dimmed" mt={-6}>
        {networkOf(region) + place}
      </Text>
      <Facts facts={facts.map(([label, value]) => [label, formatNumber(value)])} />
      <Text size="xs" c="dimmed">
        Its strongest neighbours follow. Those with a filled dot pass the threshold, and only they count in
        the first four measures.
      </Text>
      <RegionList
        regions={regions}
        rows={neighboursOf(graph, 0, index)}
        passing={neighbours.length}
        from={region.label}
      />
    </Stack>
  );
}

function RegionList(props: {
  regions: Region[];
  rows: { region: number; weight: number }[];
  /** How many of the rows pass the threshold. */
  passing?: number;
  from?: string;
}): ReactNode {
  const { regions, rows, passing = rows.length, from } = props;
  const [, select] = useSelectedRegion();
  const palette = usePalette();
  const networks = networksOf(regions);
  return (
    <ul className="region-list">
      {rows.slice(0, MOST_LISTED).map(({ region, weight }, rank) => {
        const { label } = regions[region];
        const point = (): void => (from ? hover(from, label) : hover(label));
        const color = categoryColor(palette, networks.indexOf(networkOf(regions[region])));
        return (
          <li key={label}>
            <button
              type="button"
              title={`${label} (${networkOf(regions[region])})`}
              onPointerEnter={point}
              onFocus={point}
              onPointerLeave={() => hover()}
              onBlur={() => hover()}
              onClick={() => {
                hover();
                select(label);
              }}
            >
              <i style={{ borderColor: color, background: rank < passing ? color : undefined }} />
              <span>{label}</span>
              {formatNumber(weight)}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
