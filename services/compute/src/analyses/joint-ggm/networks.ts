import type { NetworkDraft } from "@commissure/graph-db/model";
import type { Findings } from "./estimate.ts";
import { edgeRule, percent } from "./prose.ts";
import type { Report } from "./report.ts";
import type { Frame } from "./summarise.ts";

export function groupNetworks(
  { groups, refitCounts }: Findings,
  { endsOf }: Frame,
  report: Report,
): NetworkDraft[] {
  const { atlasId, regionCount, refits } = report;
  const common = new Set(report.common.edges.map(({ source, target }) => source * regionCount + target));
  return groups.map(({ edges, score, psi, partial }, k) => {
    const ends = edges.map(endsOf);
    const stability = edges.map((pair) => refitCounts[k][pair] / refits);
    return {
      name: `${report.groupBy} ${report.groups[k].label}`,
      kind: "group",
      rule: edgeRule(report),
      weightMeaning: "Partial correlation, from −1 to 1.",
      atlasId,
      attributes: { group: k + 1, participants: report.groups[k].participantCount },
      edges: [
        {
          type: "PARTIAL",
          source: ends.map(({ source }) => source),
          target: ends.map(({ target }) => target),
          weight: edges.map((pair) => partial[pair]),
          attributes: {
            score: edges.map((pair) => score[pair]),
            psi: edges.map((pair) => psi[pair]),
            common: ends.map(({ source, target }) => common.has(source * regionCount + target)),
            ...(refits ? { stability, stable: stability.map((share) => share === 1) } : {}),
          },
        },
      ],
    };
  });
}

/** Exploratory changes stay out of the graph, so that every `CHANGE` edge that Cypher finds is error-controlled. */
export function changeNetworks({ patterns, atlasId, fdr }: Report): NetworkDraft[] {
  return patterns
    .filter(({ tier, changes }) => tier === "error-controlled" && changes.length > 0)
    .map(({ pattern, changes }) => ({
      name: pattern.replace("-", " "),
      kind: "pattern",
      rule: `Pairs whose partial correlation differs between the groups at a false discovery rate of ${percent(fdr)}, and whose course fits this pattern best.`,
      weightMeaning: "The size of the change, in Fisher's z of the partial correlation.",
      atlasId,
      attributes: { pattern },
      edges: [
        {
          type: "CHANGE",
          source: changes.map(({ source }) => source),
          target: changes.map(({ target }) => target),
          weight: changes.map(({ difference }) => difference),
          attributes: {
            pattern: changes.map(() => pattern),
            groups: changes.map(({ differingGroups }) => differingGroups?.join(" ") ?? "trend"),
            q: changes.map(({ q }) => q as number),
          },
        },
      ],
    }));
}
