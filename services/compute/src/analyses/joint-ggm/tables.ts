import type { Region } from "@commissure/graph-db/model";
import type { Candidate } from "@commissure/science/joint-ggm/lasso/selection";
import { recordTable } from "../../results/record-table.ts";
import { type Cell, type Table, visitTable } from "../../results/table.ts";
import type {
  ChangeReport,
  Enrichment,
  GlobalMeasures,
  GroupReport,
  PatternReport,
  Report,
  Tier,
} from "./report.ts";
import type { Member } from "./selection.ts";

type Field<Row> = [name: string, description: string, read: (row: Row) => Cell];

const MEASURES: Field<GlobalMeasures>[] = [
  ["density", "The share of pairs that are edges.", (m) => m.density],
  ["mean_clustering", "The mean clustering coefficient.", (m) => m.meanClustering],
  ["transitivity", "The share of connected triples that are triangles.", (m) => m.transitivity],
  ["path_length", "The mean number of edges between connected regions.", (m) => m.pathLength],
  ["efficiency", "The mean inverse distance over all pairs.", (m) => m.efficiency],
];

const ENRICHMENT: Field<Enrichment & Pick<PatternReport, "tier" | "pattern">>[] = [
  ["pattern", "The pattern of change.", (row) => row.pattern],
  ["tier", "Whether the pattern's edges are error-controlled or exploratory.", (row) => row.tier],
  ["edges", "The pattern's edges that touch it.", (row) => row.edges],
  ["expected", "The number expected of random pairs.", (row) => row.expected],
  ["p", "The hypergeometric upper tail.", (row) => row.p],
  ["q", "Benjamini–Hochberg, within the pattern.", (row) => row.q],
];

function groupTable({ groups }: Report): Table {
  return recordTable(
    "groups",
    "Each group and the measures of its binary network; of its stable one after refits.",
    groups,
    [
      ["group", "The group's position, from 1.", (g) => g.position],
      ["label", "The group's range or value.", (g) => g.label],
      ["participants", "The number of people.", (g) => g.participantCount],
      ["edges", "The number of declared edges.", (g) => g.edgeCount],
      ["stable_edges", "Those that every refit also declares.", (g) => g.stableEdgeCount],
      ...MEASURES.flatMap(([name, description, read]): Field<GroupReport>[] => [
        [name, description, (g) => read(g.measures)],
        [
          `matched_${name}`,
          "The same on as many of its surest edges as the sparsest group has.",
          (g) => read(g.matchedMeasures),
        ],
      ]),
    ],
  );
}

function changeTables({ patterns }: Report, regions: Region[]): Table[] {
  const of = (tier: Tier): ChangeReport[] =>
    patterns.flatMap((part) => (part.tier === tier ? part.changes : []));
  const fields: Field<ChangeReport>[] = [
    ["source", "Region label.", (c) => regions[c.source].label],
    ["target", "Region label.", (c) => regions[c.target].label],
    ["pattern", "The course that fits best.", (c) => c.pattern],
    [
      "groups",
      "The groups that differ from the others, or a steady trend.",
      (c) => c.differingGroups?.join(" ") ?? "trend",
    ],
    ["difference", "Those groups minus the others, or the trend's rise, in Fisher's z.", (c) => c.difference],
  ];
  return [
    recordTable(
      "changes",
      "The pairs whose strength differs between groups, with the false discovery rate controlled.",
      of("error-controlled"),
      [...fields, ["q", "The smallest false discovery rate at which the change is declared.", (c) => c.q]],
    ),
    recordTable(
      "exploratory-changes",
      "Leads without error control: edges that seem to appear or vanish.",
      of("exploratory"),
      [
        ...fields,
        [
          "probability",
          "The posterior probability that the edge is present in some groups only.",
          (c) => c.probability,
        ],
      ],
    ),
  ];
}

function patternTables({ patterns }: Report, regions: Region[]): Table[] {
  const hubs = patterns.flatMap(({ tier, pattern, hubs }) => hubs.map((hub) => ({ ...hub, tier, pattern })));
  const networks = patterns.flatMap(({ tier, pattern, enrichment }) =>
    enrichment.map((test) => ({ ...test, tier, pattern })),
  );
  return [
    recordTable("hubs", "The regions that a pattern's edges touch more often than chance.", hubs, [
      ["region", "Region label.", (hub) => regions[hub.region].label],
      ...ENRICHMENT,
    ]),
    recordTable("enrichment", "How often each pattern's edges touch each functional network.", networks, [
      ["network", "The functional network.", (row) => row.network],
      ...ENRICHMENT,
      ["significant", "Whether q is within the false discovery rate.", (row) => row.significant],
    ]),
  ];
}

function networkTables({ groups, common }: Report, regions: Region[]): Table[] {
  const degrees = groups.flatMap(({ position, networkDegrees }) =>
    networkDegrees.map((row) => ({ ...row, position })),
  );
  return [
    recordTable("network-degrees", "Each functional network's edges in each group.", degrees, [
      ["group", "The group's position, from 1.", (row) => row.position],
      ["network", "The functional network.", (row) => row.network],
      ["within", "Edges with both ends in it.", (row) => row.within],
      ["touching", "Edges with at least one end in it.", (row) => row.touching],
    ]),
    recordTable("common-edges", "The edges that every group has.", common.edges, [
      ["source", "Region label.", (edge) => regions[edge.source].label],
      ["target", "Region label.", (edge) => regions[edge.target].label],
    ]),
    recordTable(
      "retention",
      "How many of the first group's edges each functional network keeps in all groups.",
      common.retention,
      [
        ["network", "The functional network.", (row) => row.network],
        ["within", "Common edges with both ends in it.", (row) => row.within],
        ["retained_within", "As a share of the first group's.", (row) => row.retainedWithin],
        ["touching", "Common edges with at least one end in it.", (row) => row.touching],
        ["retained_touching", "As a share of the first group's.", (row) => row.retainedTouching],
      ],
    ),
  ];
}

export function summaryTables(
  report: Report,
  regions: Region[],
  members: Member[],
  candidates: Candidate[],
): Table[] {
  const grid = recordTable("penalties", "The lasso's grid. The lowest AIC was chosen.", candidates, [
    ["lambda1", "The weight of sparsity.", (c) => c.lambda1],
    ["lambda2", "The weight of similarity.", (c) => c.lambda2],
    ["aic", "Akaike's criterion.", (c) => c.aic],
  ]);
  return [
    groupTable(report),
    ...changeTables(report, regions),
    ...patternTables(report, regions),
    ...networkTables(report, regions),
    ...(candidates.length ? [grid] : []),
    visitTable(
      "members",
      "The visits that were analysed.",
      members.map(({ visit }) => visit),
      [
        {
          name: "group",
          description: "The group's position, from 1.",
          values: members.map(({ group }) => group + 1),
        },
      ],
    ),
  ];
}
