import { Anchor, Group, Select, Stack, Text, Title } from "@mantine/core";
import { useQueryState } from "nuqs";
import { type ReactNode, useEffect, useRef } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { usePages } from "../../api/use-pages.ts";
import { DataTable } from "../../design/data-table.tsx";
import { Pager } from "../../design/pager.tsx";
import { useSelectedRegion } from "../../network/focus.ts";
import { useChoice } from "../shared/choice.tsx";
import { type Edge, useChooseEdge } from "../shared/edge-choice.tsx";
import { formatProbability, pairName } from "../shared/words.ts";
import { type Development, patternName, type Tier } from "./result.ts";

const PAGE_SIZE = 7;
const TIER_NAMES: Record<Tier, string> = { ERROR_CONTROLLED: "Error-controlled", EXPLORATORY: "Exploratory" };

const CHANGES = graphql(`
  query Changes($id: ID!, $tier: GgmTier!, $filter: GgmChangeFilter, $first: Int!, $after: String) {
    run(id: $id) {
      jointGgm {
        changes(tier: $tier, filter: $filter, first: $first, after: $after) {
          totalCount
          pageInfo { endCursor }
          nodes { source { label } target { label } tier pattern differingGroups difference q probability }
        }
      }
    }
  }
`);

export function ChangeList({ result, edge }: { result: Development; edge: Edge }): ReactNode {
  const { regions } = result.atlas;
  const items = Object.keys(TIER_NAMES) as Tier[];
  const [tier, tiers] = useChoice({
    key: "tier",
    label: "Tier",
    items,
    name: String,
    title: (each) => TIER_NAMES[each],
  });
  const [wantedNetwork, setNetwork] = useQueryState("touching");
  const [selected] = useSelectedRegion();
  const networks = [...new Set(regions.flatMap(({ network }) => network ?? []))];
  const filter = {
    region: regions.find(({ label }) => label === selected)?.label,
    functionalNetwork: networks.find((network) => network === wantedNetwork),
  };
  const { page, after, turnTo } = usePages();
  const list = JSON.stringify([tier, filter]);
  const listed = useRef(list);
  useEffect(() => {
    if (listed.current !== list) turnTo(0);
    listed.current = list;
  });
  const choose = useChooseEdge();
  return (
    <Stack className="card" gap={6}>
      <Group justify="space-between" gap="xs">
        <Title order={3}>Changes</Title>
        <Group gap="xs">
          {networks.length > 1 && (
            <Select
              aria-label="Touching the network"
              placeholder="Any network"
              size="xs"
              w={140}
              data={networks}
              value={filter.functionalNetwork ?? null}
              onChange={(network) => setNetwork(network)}
              allowDeselect
            />
          )}
          {tiers}
        </Group>
      </Group>
      {filter.region && (
        <Text size="sm" c="dimmed">
          Only those of the selected region, {filter.region}.
        </Text>
      )}
      <Loaded
        query={CHANGES}
        variables={{ id: result.runId, tier, filter, first: PAGE_SIZE, after }}
        keepPrevious
      >
        {({ run: { jointGgm } }) =>
          jointGgm && (
            <>
              <DataTable
                label="Changes"
                rows={jointGgm.changes.nodes}
                empty="No such change."
                columns={[
                  {
                    title: "Pair",
                    cell: ({ source: { label: source }, target: { label: target } }) => {
                      const isShown = source === edge.source && target === edge.target;
                      return (
                        <Anchor
                          component="button"
                          inherit
                          ta="left"
                          fw={isShown ? 700 : 400}
                          aria-pressed={isShown}
                          onClick={() => choose({ source, target })}
                        >
                          {pairName(source, target)}
                        </Anchor>
                      );
                    },
                  },
                  result.ordered
                    ? { title: "Pattern", cell: patternName }
                    : {
                        title: "Differs in",
                        cell: ({ differingGroups }) =>
                          differingGroups?.map((position) => result.groups[position - 1].label).join(", "),
                      },
                  { title: "Change", hint: "In Fisher's z.", cell: ({ difference }) => difference },
                  jointGgm.changes.nodes[0]?.tier === "EXPLORATORY"
                    ? {
                        title: "Probability",
                        hint: "That the edge is in some groups only.",
                        cell: ({ probability }) => probability,
                      }
                    : { title: "q", numeric: true, cell: ({ q }) => formatProbability(q) },
                ]}
              />
              <Pager
                page={page}
                size={PAGE_SIZE}
                total={jointGgm.changes.totalCount}
                onChange={(to) => turnTo(to, jointGgm.changes.pageInfo.endCursor)}
              />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
