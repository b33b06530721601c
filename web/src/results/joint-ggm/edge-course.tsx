import { Anchor, Group, Select, Stack, Text, Title } from "@mantine/core";
import { dot, line, ruleX, ruleY } from "@observablehq/plot";
import type { ResultOf } from "gql.tada";
import { useQueryState } from "nuqs";
import { type ReactNode, useEffect, useRef } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { unpackInt32 } from "../../api/packed.ts";
import { usePages } from "../../api/use-pages.ts";
import { DataTable } from "../../design/data-table.tsx";
import { formatNumber } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { Pager } from "../../design/pager.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { useSelectedRegion } from "../../network/focus.ts";
import type { Region } from "../../network/graph.ts";
import { namedColumns } from "../shared/axes.ts";
import { useChoice } from "../shared/choice.tsx";
import { type Edge, EdgePicker, edgeAt, useChooseEdge, useChosenEdge } from "../shared/edge-choice.tsx";
import { Panel } from "../shared/panel.tsx";
import { columnLabel, formatProbability, pairName, stated } from "../shared/words.ts";
import { type Development, groupNames, patternName, type Tier } from "./result.ts";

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

const COURSE = graphql(`
  query EdgeCourse($id: ID!, $source: String!, $target: String!) {
    run(id: $id) {
      jointGgm {
        course(source: $source, target: $target) {
          source { label }
          target { label }
          points { label partialCorrelation lower upper significant score psi stability }
          changes { tier pattern q probability }
        }
      }
    }
  }
`);

export function EdgeCourse({ result }: { result: Development }): ReactNode {
  const analysed = result.atlas.regions.filter(
    ({ label }) => !result.droppedRegions.some((dropped) => dropped.label === label),
  );
  const edge = useChosenEdge(analysed) ?? firstEdge(result, analysed);
  return (
    <Section title="One pair's course">
      <Columns>
        {result.patterns.some(({ edgeCount }) => edgeCount > 0) && <ChangeList result={result} edge={edge} />}
        <Loaded
          query={COURSE}
          variables={{ id: result.runId, ...edge }}
          height={420}
          keepPrevious
          key={result.runId}
        >
          {({ run }) =>
            run.jointGgm && (
              <Course
                result={result}
                course={run.jointGgm.course}
                picker={<EdgePicker regions={analysed} edge={edge} />}
              />
            )
          }
        </Loaded>
      </Columns>
    </Section>
  );
}

function firstEdge({ patterns, commonNetwork, atlas }: Development, analysed: Region[]): Edge {
  const list = [...patterns, commonNetwork].find(({ edgeCount }) => edgeCount > 0);
  return list
    ? edgeAt(atlas.regions, unpackInt32(list.source)[0], unpackInt32(list.target)[0])
    : edgeAt(analysed, 0, 1);
}

function ChangeList({ result, edge }: { result: Development; edge: Edge }): ReactNode {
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

type CourseData = NonNullable<ResultOf<typeof COURSE>["run"]["jointGgm"]>["course"];

function verdictOf({ changes }: CourseData): string {
  const change = changes.find(({ tier }) => tier === "ERROR_CONTROLLED") ?? changes.at(0);
  if (!change) return "No change was found";
  if (change.tier === "ERROR_CONTROLLED") return `${patternName(change)}, ${stated("q", change.q)}`;
  return `${patternName(change)}: exploratory${change.probability === null ? "" : `, probability ${formatNumber(change.probability)}`}`;
}

function Course({
  result,
  course,
  picker,
}: {
  result: Development;
  course: CourseData;
  picker: ReactNode;
}): ReactNode {
  const name = pairName(course.source.label, course.target.label);
  const points = course.points.map((point, x) => ({ ...point, x }));
  const place = { x: "x", y: "partialCorrelation" };
  return (
    <Figure
      title="Course"
      caption="Each group's own estimate, with its 95% interval where the method has one. A filled dot is a declared edge. Where a pair is picked for its change, that choice overstates the change."
      data={() =>
        course.points.map((point) => ({ source: course.source.label, target: course.target.label, ...point }))
      }
      controls={picker}
    >
      <Panel title={name} subtitle={verdictOf(course)}>
        <Chart
          label={`Partial correlation of ${name} in each group`}
          options={({ accent, muted, paper }, width) => {
            const { axis, ...bottom } = namedColumns(
              groupNames(result),
              width - 70,
              columnLabel(result.groupBy),
            );
            return {
              ...bottom,
              marginLeft: 48,
              y: { label: "Partial correlation", grid: true, ticks: 5, inset: 6 },
              color: { type: "identity" },
              marks: [
                axis,
                ruleY([0], { stroke: muted }),
                result.ordered ? line(points, { ...place, stroke: accent, strokeOpacity: 0.5 }) : null,
                ruleX(points, { x: "x", y1: "lower", y2: "upper", stroke: accent, strokeWidth: 1.5 }),
                dot(points, {
                  ...place,
                  r: 4.5,
                  stroke: accent,
                  fill: ({ significant }) => (significant ? accent : paper),
                }),
              ],
            };
          }}
        />
      </Panel>
    </Figure>
  );
}
