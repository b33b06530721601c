import type { Atlas } from "@commissure/graph-db/model";
import { pairCount } from "@commissure/science/connectome/triangle";
import { type Change, onsetOf } from "@commissure/science/joint-ggm/changes/change";
import { moduleEnrichment, regionEnrichment } from "@commissure/science/joint-ggm/summaries/enrichment";
import {
  createLayout,
  type Layout,
  type ModuleDegrees,
} from "@commissure/science/joint-ggm/summaries/layout";
import type { JobContext } from "../../jobs/context.ts";
import type { Findings } from "./estimate.ts";
import { atlasPairs } from "./load.ts";
import type { Parameters } from "./parameters.ts";
import { patternScheme } from "./patterns.ts";
import type { GroupPairs, NetworkDegree, PatternReport, RegionPair, Report, Tier } from "./report.ts";
import type { Selection } from "./selection.ts";
import { summaryTask } from "./tasks.ts";

/** Translates between the analysed regions and the atlas. */
export interface Frame {
  atlas: Atlas;
  regions: number[];
  networks: string[];
  layout: Layout;
  endsOf(pair: number): RegionPair;
}

export function createFrame(atlas: Atlas, regions: number[]): Frame {
  const names = regions.map((region) => atlas.regions[region].network);
  const networks = [...new Set(names)].filter((name) => name !== null);
  const layout = createLayout(names.map((name) => (name === null ? -1 : networks.indexOf(name))));
  const endsOf = (pair: number): RegionPair => ({
    source: regions[layout.source[pair]],
    target: regions[layout.target[pair]],
  });
  return { atlas, regions, networks, layout, endsOf };
}

function patternsOf(
  tier: Tier,
  changes: Change[],
  frame: Frame,
  { grouping }: Selection,
  parameters: Parameters,
): PatternReport[] {
  const { ordered } = grouping;
  const { patterns, classify } = patternScheme(grouping, parameters.lateOnset);
  const byPattern = Map.groupBy(changes, classify);
  return patterns.map((pattern) => {
    const members = byPattern.get(pattern) ?? [];
    const pairs = members.map(({ pair }) => pair);
    return {
      pattern,
      tier,
      changes: members.map(({ pair, differing, ...evidence }) => ({
        ...frame.endsOf(pair),
        ...evidence,
        tier,
        pattern,
        differingGroups: differing?.map((k) => k + 1) ?? null,
        onset: ordered ? onsetOf(differing) + 1 : null,
      })),
      hubs: regionEnrichment(frame.layout, pairs)
        .flatMap((test, at) => (test.q <= parameters.fdr ? { ...test, region: frame.regions[at] } : []))
        .sort((a, b) => a.p - b.p),
      enrichment: moduleEnrichment(frame.layout, pairs).map((test, at) => ({
        ...test,
        network: frame.networks[at],
        significant: test.q <= parameters.fdr,
      })),
    };
  });
}

/** The paper's summaries. Where there were refits, they describe the edges that every refit found. */
export async function summarise(
  context: JobContext,
  findings: Findings,
  frame: Frame,
  selection: Selection,
  parameters: Parameters,
): Promise<Pick<Report, "groups" | "patterns" | "common">> {
  const { refits } = parameters;
  const stable = findings.groups.map(({ edges }, k) =>
    edges.filter((pair) => findings.refitCounts[k][pair] === refits),
  );
  const stage = { label: "Measuring the networks", share: 0.05 };
  const [{ groups, common }] = await context.map(summaryTask, frame.layout.moduleOf, [stable], stage);
  const named = ({ within, touching }: ModuleDegrees): NetworkDegree[] =>
    frame.networks.map((network, at) => ({ network, within: within[at], touching: touching[at] }));
  const first = groups[0].degrees;
  return {
    groups: groups.map(({ measures, matched, degrees }, k) => ({
      ...selection.grouping.groups[k],
      position: k + 1,
      participantCount: selection.members.filter(({ group }) => group === k).length,
      edgeCount: findings.groups[k].edges.length,
      stableEdgeCount: refits ? stable[k].length : null,
      measures,
      matchedMeasures: matched,
      networkDegrees: named(degrees),
    })),
    patterns: [
      ...patternsOf("error-controlled", findings.controlled, frame, selection, parameters),
      ...patternsOf("exploratory", findings.exploratory, frame, selection, parameters),
    ],
    common: {
      edges: common.pairs.map(frame.endsOf),
      retention: named(common.degrees).map((degree, at) => ({
        ...degree,
        retainedWithin: first.within[at] ? degree.within / first.within[at] : null,
        retainedTouching: first.touching[at] ? degree.touching / first.touching[at] : null,
      })),
    },
  };
}

export function pairsOnAtlas({ groups, refitCounts }: Findings, { atlas, regions }: Frame): GroupPairs[] {
  const length = pairCount(atlas.regions.length);
  const positions = regions.length < atlas.regions.length && atlasPairs(regions, atlas.regions.length);
  const widen = <Values extends Float32Array | Uint8Array>(values: Values): Values => {
    if (!positions) return values;
    const wide =
      values instanceof Uint8Array ? new Uint8Array(length) : new Float32Array(length).fill(Number.NaN);
    for (let pair = 0; pair < positions.length; pair++) wide[positions[pair]] = values[pair];
    return wide as Values;
  };
  return groups.map(({ score, psi, partial, margin, edges }, k) => {
    const significant = new Uint8Array(score.length);
    for (const pair of edges) significant[pair] = 1;
    return {
      score: widen(score),
      psi: widen(psi),
      partial: widen(partial),
      margin: widen(margin),
      significant: widen(significant),
      refitCount: widen(refitCounts[k]),
    };
  });
}
