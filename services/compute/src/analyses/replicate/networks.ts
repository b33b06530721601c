import type { Atlas, EdgeSet, NetworkDraft } from "@commissure/graph-db/model";
import { edgeColumns } from "@commissure/graph-db/networks/edges";
import { networksOfRuns } from "@commissure/graph-db/networks/find";
import { pairEnds } from "@commissure/science/connectome/triangle";
import type { EdgeList } from "@commissure/science/network-measures/graph";
import { createRandom } from "@commissure/science/random/random";
import { edgeOverlap, type Overlap, pairsOf } from "@commissure/science/replication/edge-overlap";
import { RequestError } from "../../errors.ts";
import type { Task } from "../../jobs/task.ts";
import { counted, pText, rounded } from "../../models/wording.ts";
import { recordTable } from "../../results/record-table.ts";
import { readResult } from "../../results/stored-table.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import { MAP_ARTIFACT } from "../joint-gcn/report.ts";
import type { Compared } from "./effects.ts";
import type { CouplingAgreement, NetworkOverlap } from "./result.ts";
import { MAP_NULLS, MORAN_CITATION, regionalAgreement } from "./space.ts";
import { requireReplication, rerunAll, type Trial } from "./trials.ts";

type Learned = Pick<NetworkDraft, "name" | "edges">;

const REWIRINGS = 999;
const ANY_GROUP = "any group";

export const overlapTask: Task<{ regionCount: number; seed: number }, [EdgeList, EdgeList], Overlap> = {
  name: "replicate/overlap",
  run: ({ regionCount, seed }, [a, b]) => edgeOverlap(regionCount, a, b, REWIRINGS, createRandom(seed)),
};

/** Each network's edges by its name, and all partial correlations together, since groups may differ by study. */
function graphsOf(networks: Learned[], regionCount: number): Map<string, EdgeList> {
  const { source, target } = pairEnds(regionCount);
  const merge = (sets: EdgeSet[]): EdgeList => {
    const pairs = [...new Set(sets.flatMap((set) => pairsOf(regionCount, set)))].sort((a, b) => a - b);
    return { source: pairs.map((pair) => source[pair]), target: pairs.map((pair) => target[pair]) };
  };
  const partial = {
    name: ANY_GROUP,
    edges: networks.flatMap(({ edges }) => edges.filter(({ type }) => type === "PARTIAL")),
  };
  const named = [partial, ...networks].map(({ name, edges }) => ({
    name,
    sets: edges.filter(({ type }) => type === "PARTIAL" || type === "CHANGE"),
  }));
  return new Map(named.filter(({ sets }) => sets.length > 0).map(({ name, sets }) => [name, merge(sets)]));
}

/** A run's coupling map under its network's name. For Joint-GCN that is by default |β|, and not the edges' weight. */
function couplingsOf(networks: Learned[], map: unknown): Map<string, Float64Array> {
  return new Map(map instanceof Float64Array ? [[networks[0].name, map]] : []);
}

function matched<Value>(original: Map<string, Value>, again: Map<string, Value>): [string, Value, Value][] {
  return [...original]
    .filter(([name]) => again.has(name))
    .map(([name, value]) => [name, value, again.get(name) as Value]);
}

/** Reruns an analysis that learns networks, and compares each with the original's of the same name. */
export async function replicateNetworks(
  context: AnalysisContext,
  { atlas, runId, trials }: { atlas: Atlas; runId: string; trials: Trial[] },
  run: (context: AnalysisContext) => Promise<AnalysisResult>,
  seed: number,
): Promise<Compared & { overlaps: NetworkOverlap[]; couplings: CouplingAgreement[] }> {
  const regionCount = atlas.regions.length;
  const stored = await networksOfRuns(context.db, [runId]);
  if (stored.length === 0)
    throw new RequestError("That run has neither effects nor learned networks to replicate.");
  const original = await Promise.all(
    stored.map(async ({ id, name }) => ({ name, edges: await edgeColumns(context.db, id) })),
  );
  const { reruns, notes } = await rerunAll(context, trials, 0.9, run);
  requireReplication({ reruns, notes });

  const graphs = reruns.flatMap(({ trial: { study }, result }) =>
    matched(graphsOf(original, regionCount), graphsOf(result.networks, regionCount)).map(
      ([network, a, b]) => ({ study, network, a, b }),
    ),
  );
  const tests = await context.map(
    overlapTask,
    { regionCount, seed },
    graphs.map(({ a, b }): [EdgeList, EdgeList] => [a, b]),
    { label: "Rewiring networks", share: 0.05 },
  );
  const overlaps = graphs.map(({ study, network, a, b }, at) => ({
    study,
    network,
    originalEdges: a.source.length,
    edges: b.source.length,
    ...tests[at],
  }));
  const originalMap = await readResult(context.db, runId, "value", MAP_ARTIFACT);
  const couplings = reruns.flatMap(({ trial: { study }, result }) =>
    matched(
      couplingsOf(original, originalMap),
      couplingsOf(result.networks, result.artifacts[MAP_ARTIFACT]),
    ).map(([network, a, b]) => ({
      study,
      network,
      original: a,
      replication: b,
      ...regionalAgreement(atlas, a, b, seed),
    })),
  );
  const sentences = [
    ...overlaps
      .filter(({ network }) => network === ANY_GROUP)
      .map(
        ({ study, shared, originalEdges, expected, p }) =>
          `${study} finds ${shared} of the original's ${counted(originalEdges, "edge")}, against ${rounded(expected)} by chance (${pText(p)}).`,
      ),
    ...couplings.map(
      ({ study, network, correlation, p }) =>
        `In ${study}, the map "${network}" correlates with the original's at ${correlation.toFixed(2)}${Number.isNaN(p) ? "" : ` (${pText(p)})`}.`,
    ),
  ];
  return {
    overlaps,
    couplings,
    reruns,
    headline: sentences.join(" ") || "The new runs learned no network that the original also has.",
    notes: [
      ...notes,
      ...reruns.flatMap(({ trial, result }) =>
        [result.headline, ...result.notes].map((note) => `${trial.study}: ${note}`),
      ),
    ],
    methods: [
      "The analysis was repeated with the same settings in each new study.",
      overlaps.length > 0 &&
        `Shared edges were compared with those of ${REWIRINGS} rewired networks with the same degrees.`,
      couplings.length > 0 &&
        `Coupling maps were compared by Spearman's correlation, against ${MAP_NULLS} Moran spectral randomisations (Wagner and Dray, 2015).`,
    ]
      .filter(Boolean)
      .join(" "),
    citations: couplings.length > 0 ? [MORAN_CITATION] : [],
    summary: {},
    tables: [
      recordTable("overlap", "The edges that each new network shares with the original's.", overlaps, [
        ["study", "The new study or cohort.", (row) => row.study],
        ["network", "The network's name in both runs.", (row) => row.network],
        ["original_edges", "Edges in the original.", (row) => row.originalEdges],
        ["edges", "Edges in the new study.", (row) => row.edges],
        ["shared", "Edges in both.", (row) => row.shared],
        ["expected", "Edges in both by chance, given the degrees.", (row) => row.expected],
        ["dice", "Twice the shared edges over the total.", (row) => row.dice],
        ["p", "One-sided and uncorrected.", (row) => row.p],
      ]),
      recordTable("coupling", "How each new coupling map agrees with the original's.", couplings, [
        ["study", "The new study or cohort.", (row) => row.study],
        ["network", "The network's name in both runs.", (row) => row.network],
        ["correlation", "Spearman's, over regions.", (row) => row.correlation],
        ["p", "One-sided, against maps as smooth. Empty without coordinates.", (row) => row.p],
      ]),
    ],
    networks: [],
  };
}
