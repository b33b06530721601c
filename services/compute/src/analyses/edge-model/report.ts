import type { Atlas, Attributes, Json, NetworkDraft } from "@commissure/graph-db/model";
import { effectNetwork } from "../../models/effect-network.ts";
import { FDR_CITATION, type Findings, significantOutcomes } from "../../models/findings.ts";
import { COMBAT_CITATION, COMBAT_METHODS } from "../../models/harmonise.ts";
import { EDGE_UNITS } from "../../models/outcomes.ts";
import { counted, pText } from "../../models/wording.ts";
import type { AnalysisResult } from "../analysis.ts";
import { componentNumbers, effectSizes } from "./details.ts";
import type { EdgeEffect } from "./inference.ts";
import type { InferenceSettings } from "./parameters.ts";

function rule({ correction, alpha }: InferenceSettings): string {
  return {
    fdr: `at a false discovery rate of ${alpha}`,
    max: `at a family-wise error rate of ${alpha}`,
    nbs: `as members of a component with family-wise p ≤ ${alpha}`,
  }[correction];
}

function edgeNetworks(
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

function edgeSummary({ effects, mapLength }: Findings<EdgeEffect>, { alpha }: InferenceSettings): Json[] {
  return effects.map((effect) => ({
    name: effect.name,
    unit: effect.unit,
    robust: effect.robust,
    ...tally(effect, mapLength, alpha),
  }));
}

function edgeHeadline(
  { effects, mapLength, modality }: Findings<EdgeEffect>,
  settings: InferenceSettings,
): string {
  const sentences = effects.map((effect) => {
    const { tested, positive, negative } = tally(effect, mapLength, settings.alpha);
    const [largest] = effect.components;
    const [up, down, found] = [positive, negative, positive + negative].map((count) =>
      count.toLocaleString("en"),
    );
    const signs = positive + negative > 0 ? ` (${up} positive, ${down} negative)` : "";
    const component = largest
      ? `; the largest component has ${counted(largest.pairs.length, "edge")} (${pText(largest.p)})`
      : "";
    return `For ${effect.name}, ${found} of ${counted(tested, `${modality.toUpperCase()} edge`)} are significant ${rule(settings)}${signs}${component}.`;
  });
  return sentences.join(" ");
}

function edgeMethods(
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
    classical &&
      "Where an edge and the tested column were both skewed, the t-test's p was raised to that of a gamma distribution with the skewness of their permutation distribution (after Zhou and Wright, 2015).",
    robust &&
      "Standard errors were cluster-robust by family, or else by participant, with small-sample degrees of freedom (CR2; Bell and McCaffrey, 2002).",
    "False discoveries were controlled over all tested edges (Benjamini and Hochberg, 1995), and separately over network blocks.",
    permutations > 0 &&
      `Family-wise error was assessed with ${permutations} ${shuffles.join(" or ")}, for the largest statistic and for the size of components of each sign at p < ${componentThreshold} (Zalesky et al., 2010).`,
  ];
  const citations = [
    FDR_CITATION,
    classical &&
      "Zhou YH, Wright FA (2015). Hypothesis testing at the extremes: fast and robust association for high-throughput data. Biostatistics 16:611-625.",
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

/** What a run says of its tests on every edge, and the networks of its findings. */
export function edgeReport(
  findings: Findings<EdgeEffect>,
  {
    atlas,
    formula,
    combat,
    attributes,
  }: { atlas: Atlas; formula: string; combat: boolean; attributes: Attributes },
  settings: InferenceSettings,
): Pick<AnalysisResult, "headline" | "methods" | "citations" | "summary" | "networks"> {
  const { methods, citations } = edgeMethods(findings, formula, settings);
  return {
    headline: `${edgeHeadline(findings, settings)} The model was ${formula}.`,
    methods: combat ? `${methods} ${COMBAT_METHODS}` : methods,
    citations: combat ? [...citations, COMBAT_CITATION] : citations,
    summary: { model: formula, effects: edgeSummary(findings, settings) },
    networks: edgeNetworks(findings, atlas, settings, attributes),
  };
}
