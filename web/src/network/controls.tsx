import { Autocomplete, CloseButton, Group, NumberInput, Slider, Text } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { debounce, parseAsFloat, useQueryState } from "nuqs";
import { memo, type ReactNode, useMemo } from "react";
import { counted, formatNumber } from "../design/format.ts";
import { Swatches } from "../figure/legends.tsx";
import { matchingRegions, useRegionSearch, useSelectedRegion } from "./focus.ts";
import { countPassing, type Graph, type Region, thresholdKeeping } from "./graph.ts";
import { MAX_LINES } from "./marks.ts";
import { networksOf } from "./regions.ts";

/** As many lines as can still be told apart in a brain. */
export const DEFAULT_EDGES = 300;
const SLIDER_STEPS = 100;

/** A threshold kept in the address under `key`. It starts where the strongest few hundred edges pass. */
export function useThreshold(graph: Graph, key = "threshold"): [number, (to: number) => void] {
  const [chosen, choose] = useQueryState(key, parseAsFloat.withOptions({ limitUrlUpdates: debounce(300) }));
  return [chosen ?? thresholdKeeping(graph, DEFAULT_EDGES), choose];
}

/** Which edges a node-link view draws, for its caption. */
export function describeLines(graph: Graph, threshold = 0): string {
  const passing = countPassing(graph, threshold);
  const edges = counted(passing, "edge");
  const which = threshold > 0 ? `${edges} with an absolute weight of at least ${threshold}` : edges;
  return passing > MAX_LINES
    ? `Drawn: the strongest ${formatNumber(MAX_LINES)} of ${which}.`
    : `Drawn: ${which}.`;
}

interface ThresholdControlProps {
  graph: Graph;
  value: number;
  onChange: (threshold: number) => void;
}

/** The slider moves through the number of edges kept, on a log scale, so all of its length is useful. */
export function ThresholdControl({ graph, value, onChange }: ThresholdControlProps): ReactNode {
  const total = graph.weight.length;
  const passing = countPassing(graph, value);
  const stepOf = (kept: number): number =>
    Math.round(SLIDER_STEPS * (1 - Math.log(Math.max(1, kept)) / Math.log(Math.max(2, total))));
  const position = stepOf(passing);

  /** Steps that tied weights would swallow are skipped, or the arrow keys would get stuck. */
  function slide(step: number): void {
    const direction = Math.sign(step - position);
    const at = (to: number): number => thresholdKeeping(graph, Math.round(total ** (1 - to / SLIDER_STEPS)));
    let to = step;
    while (direction !== 0 && to > 0 && to < SLIDER_STEPS && countPassing(graph, at(to)) === passing)
      to += direction;
    onChange(at(to));
  }

  return (
    <Group gap="sm" wrap="nowrap">
      <Text size="sm" fw={500}>
        Threshold
      </Text>
      <Slider
        thumbLabel="Threshold"
        label={null}
        w={150}
        size="sm"
        max={SLIDER_STEPS}
        value={position}
        onChange={slide}
        disabled={total < 2}
      />
      <NumberInput
        aria-label="Smallest absolute weight"
        size="xs"
        w={86}
        min={0}
        hideControls
        value={value}
        onValueChange={({ floatValue }, { source }) => source === "event" && onChange(floatValue ?? 0)}
      />
      <Text size="sm" c="dimmed" miw={150} className="numeric" role="status">
        {formatNumber(passing)} of {counted(total, "edge")}
      </Text>
    </Group>
  );
}

/** Typing picks out every matching region or network in all views, and choosing a region selects it. */
export const RegionSearch = memo(function RegionSearch({ regions }: { regions: Region[] }): ReactNode {
  const [search, setSearch] = useRegionSearch();
  const [selected, select] = useSelectedRegion();
  const options = useMemo(
    () =>
      (search ? matchingRegions(regions, search).map((i) => regions[i]) : regions).map(({ label }) => label),
    [regions, search],
  );

  function change(text: string): void {
    const isRegion = regions.some(({ label }) => label === text);
    select(isRegion ? text : null);
    setSearch(isRegion ? "" : text);
  }

  return (
    <Autocomplete
      aria-label="Find a region or network"
      placeholder="Find a region or network"
      size="xs"
      w={230}
      limit={40}
      comboboxProps={{ keepMounted: false }}
      data={options}
      filter={({ options: all, limit }) => all.slice(0, limit)}
      value={search || (selected ?? "")}
      onChange={change}
      leftSection={<IconSearch size={14} />}
      rightSection={
        (search || selected) && <CloseButton size="sm" aria-label="Clear" onClick={() => change("")} />
      }
    />
  );
});

/** Names the colours of the regions' dots. */
export const NetworkLegend = memo(function NetworkLegend({ regions }: { regions: Region[] }): ReactNode {
  const labels = useMemo(() => networksOf(regions), [regions]);
  return labels.length > 1 && <Swatches labels={labels} />;
});
