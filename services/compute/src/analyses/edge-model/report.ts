import type { Atlas, Attributes, Json, NetworkDraft } from "@commissure/graph-db/model";
import { pairEnds } from "@commissure/science/connectome/triangle";
import {
  effectNetwork,
  effectRows,
  FDR_CITATION,
  type Findings,
  significantOutcomes,
} from "../../models/findings.ts";
import { blocksOf, EDGE_UNITS } from "../../models/outcomes.ts";
import { counted, pText } from "../../models/wording.ts";
import { recordTable } from "../../results/record-table.ts";
import type { Table } from "../../results/table.ts";
import type { EdgeEffect } from "./inference.ts";
import type { InferenceSettings } from "./parameters.ts";

/** The estimate in residual standard deviations, with half its 95% interval. For two groups it is Cohen's d. */
export function effectSizes({ estimate, margin, se, residualSd, df }: EdgeEffect): {
  size: Float64Array;
  margin: Float64Array;
} {
  const size = estimate.map((value, at) => value / residualSd[at]);
  return {
    size,
    margin: size.map(
      (value, at) =>
        (margin[at] / se[at]) * Math.hypot(se[at] / residualSd[at], value / Math.sqrt(2 * df[at])),
    ),
  };
}

/** Each pair's 1-based position among the effect's components, or NaN. */
function componentNumbers({ components, p }: EdgeEffect): Float64Array {
  const numbers = new Float64Array(p.length).fill(Number.NaN);
  for (const [at, { pairs }] of components.entries()) for (const pair of pairs) numbers[pair] = at + 1;
  return numbers;
}

/** For each summary, its significant edges of one sign. */
export function blockCounts(effect: EdgeEffect, atlas: Atlas, sign: number): Float64Array {
  const { ofPair } = blocksOf(atlas);
  const counts = new Float64Array(effect.p.length);
  for (const pair of significantOutcomes(effect, ofPair.length)) {
    if (Math.sign(effect.estimate[pair]) !== sign) continue;
    counts[ofPair.length]++;
    if (ofPair[pair] >= 0) counts[ofPair.length + 1 + ofPair[pair]]++;
  }
  return counts;
}

export function componentRegions(atlas: Atlas): (pairs: number[]) => number[] {
  const { source, target } = pairEnds(atlas.regions.length);
  return (pairs) => [...new Set(pairs.flatMap((pair) => [source[pair], target[pair]]))].sort((a, b) => a - b);
}

export function edgeTables(
  findings: Findings<EdgeEffect>,
  atlas: Atlas,
  { alpha }: InferenceSettings,
): Table[] {
  const [edges, blocks] = (["map", "summaries"] as const).map((part) => {
    const rows = effectRows(findings, atlas, findings.effects, part);
    const bound = (effect: EdgeEffect, side: number): Float64Array => {
      const { size, margin } = effectSizes(effect);
      return size.map((value, at) => value + side * margin[at]);
    };
    const columns = [
      ...rows.labels,
      ...rows.standard,
      rows.column("df", "The test's degrees of freedom.", (effect) => effect.df),
      rows.column(
        "size",
        "The estimate in residual standard deviations; for two groups, Cohen's d.",
        (effect) => bound(effect, 0),
      ),
      rows.column("size_low", "The lower end of its 95% interval.", (effect) => bound(effect, -1)),
      rows.column("size_high", "The upper end of its 95% interval.", (effect) => bound(effect, 1)),
    ];
    return { ...rows, columns };
  });
  const components = findings.effects.flatMap((effect) =>
    effect.components.map((component, at) => ({ ...component, number: at + 1, effect: effect.name })),
  );
  const regionsOf = componentRegions(atlas);
  return [
    {
      name: "edges",
      description: "The effect on every pair of regions.",
      columns: [
        ...edges.columns,
        edges.column("p_fwe", "Family-wise, by max-statistic permutation.", (effect) => effect.familyWiseP),
        edges.column("component", "Its row in components.tsv.", componentNumbers),
        edges.effectName,
      ],
    },
    {
      name: "blocks",
      description: "The effect on the mean of all edges, and of each pair of networks.",
      columns: [
        ...blocks.columns,
        blocks.column("positive_edges", "Its significant edges with a positive effect.", (effect) =>
          blockCounts(effect, atlas, 1),
        ),
        blocks.column("negative_edges", "Its significant edges with a negative effect.", (effect) =>
          blockCounts(effect, atlas, -1),
        ),
        blocks.effectName,
      ],
    },
    recordTable(
      "components",
      "The network-based statistic: connected edges of one sign. It supports a component as a whole.",
      components,
      [
        ["component", "From the largest down.", ({ number }) => number],
        ["sign", "positive or negative.", ({ sign }) => (sign > 0 ? "positive" : "negative")],
        ["edges", "How many edges it has.", ({ pairs }) => pairs.length],
        ["regions", "How many regions it joins.", ({ pairs }) => regionsOf(pairs).length],
        ["p", "Family-wise over both signs.", ({ p }) => p],
        ["significant", "Whether p is within alpha.", ({ p }) => p <= alpha],
        ["effect", "The effect that was tested.", ({ effect }) => effect],
      ],
    ),
  ];
}

function rule({ correction, alpha }: InferenceSettings): string {
  return {
    fdr: `at a false discovery rate of ${alpha}`,
    max: `at a family-wise error rate of ${alpha}`,
    nbs: `as members of a component with family-wise p ≤ ${alpha}`,
  }[correction];
}

export function edgeNetworks(
  findings: Findings<EdgeEffect>,
  atlas: Atlas,
  settings: InferenceSettings,
  attributes: Attributes,
): NetworkDraft[] {
  return findings.effects.map((effect) =>
    effectNetwork(findings, atlas, effect, {
      rule: `Edges that are significant ${rule(settings)}.`,
      attributes,
      more: {
        size: effectSizes(effect).size,
        familyWiseP: effect.familyWiseP,
        component: componentNumbers(effect),
      },
    }),
  );
}

function tally(
  effect: EdgeEffect,
  pairCount: number,
  alpha: number,
): Record<"tested" | "positive" | "negative" | "familyWise" | "components", number> {
  const found = significantOutcomes(effect, pairCount);
  const positive = found.filter((pair) => effect.estimate[pair] > 0).length;
  return {
    tested: effect.p.subarray(0, pairCount).filter((p) => !Number.isNaN(p)).length,
    positive,
    negative: found.length - positive,
    familyWise: effect.familyWiseP.filter((p) => p <= alpha).length,
    components: effect.components.filter(({ p }) => p <= alpha).length,
  };
}

export function edgeSummary(
  { effects, mapLength }: Findings<EdgeEffect>,
  { alpha }: InferenceSettings,
): Json[] {
  return effects.map((effect) => ({
    name: effect.name,
    unit: effect.unit,
    robust: effect.robust,
    ...tally(effect, mapLength, alpha),
  }));
}

export function edgeHeadline(
  { effects, mapLength, modality }: Findings<EdgeEffect>,
  settings: InferenceSettings,
): string {
  const sentences = effects.map((effect) => {
    const { tested, positive, negative } = tally(effect, mapLength, settings.alpha);
    const [largest] = effect.components;
    const signs = positive + negative > 0 ? ` (${positive} positive, ${negative} negative)` : "";
    const component = largest
      ? `; the largest component has ${counted(largest.pairs.length, "edge")} (${pText(largest.p)})`
      : "";
    return `For ${effect.name}, ${positive + negative} of ${counted(tested, `${modality.toUpperCase()} edge`)} are significant ${rule(settings)}${signs}${component}.`;
  });
  return sentences.join(" ");
}

export function edgeMethods(
  { effects, modality }: Findings<EdgeEffect>,
  formula: string,
  settings: InferenceSettings,
): { methods: string; citations: string[] } {
  const { permutations, componentThreshold, presence } = settings;
  const robust = effects.some((effect) => effect.robust);
  const classical = effects.some((effect) => !effect.robust);
  const edges =
    modality === "sc" ? `SC edge that was present in at least ${100 * presence}% of visits` : "FC edge";
  const shuffles = [
    classical && "Freedman-Lane permutations within sites (Freedman and Lane, 1983)",
    robust && "sign flips of the reduced model's residuals, by family or else by participant",
  ].filter(Boolean);
  const sentences = [
    `Each ${edges}, as ${EDGE_UNITS[modality]}, was fitted by least squares with the model ${formula}, on the visits that had it.`,
    robust &&
      "Standard errors were cluster-robust by family, or else by participant, with small-sample degrees of freedom (CR2; Bell and McCaffrey, 2002).",
    "False discoveries were controlled over all tested edges (Benjamini and Hochberg, 1995), and separately over network blocks.",
    permutations > 0 &&
      `Family-wise error was assessed with ${permutations} ${shuffles.join(" or ")}, for the largest statistic and for the size of components of each sign at p < ${componentThreshold} (Zalesky et al., 2010).`,
  ];
  const citations = [
    FDR_CITATION,
    robust &&
      "Bell RM, McCaffrey DF (2002). Bias reduction in standard errors for linear regression with multi-stage samples. Survey Methodology 28:169-181.",
    permutations > 0 &&
      classical &&
      "Freedman D, Lane D (1983). A nonstochastic interpretation of reported significance levels. Journal of Business and Economic Statistics 1:292-298.",
    permutations > 0 &&
      "Zalesky A, Fornito A, Bullmore ET (2010). Network-based statistic: identifying differences in brain networks. NeuroImage 53:1197-1207.",
  ];
  return {
    methods: sentences.filter(Boolean).join(" "),
    citations: citations.filter((citation) => citation !== false),
  };
}
