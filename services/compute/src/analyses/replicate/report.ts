import type { Atlas, NetworkDraft } from "@commissure/graph-db/model";
import { effectNetwork } from "../../models/effect-network.ts";
import { significantOutcomes } from "../../models/findings.ts";
import type { Layout } from "../../models/layout.ts";
import { counted, intervalText, pText, rounded } from "../../models/wording.ts";
import type { AnalysisResult } from "../analysis.ts";
import type { Parameters } from "./parameters.ts";
import type { ReplicatedEffect } from "./result.ts";
import { MORAN_CITATION } from "./space.ts";

function headlineOf(
  { pooled, agreement, parts }: ReplicatedEffect,
  { mapLength, summaries }: Layout,
): string {
  const studies = agreement.map(({ study, correlation, p, findings, replicated }) => {
    const maps = Number.isNaN(correlation)
      ? ""
      : `, and its map correlates with the original's at ${correlation.toFixed(2)}${Number.isNaN(p) ? "" : ` (${pText(p)})`}`;
    return `${study} ${findings > 0 ? `confirms ${replicated} of ${counted(findings, "finding")}` : "has no finding to confirm"}${maps}`;
  });
  const single = mapLength === 0 && summaries.length === 1 && pooled.se[0] > 0;
  const summary = single
    ? `the effect is ${intervalText(pooled.estimate[0], pooled.margin[0])} ${pooled.unit}, with I² ${rounded(100 * pooled.i2[0])}%`
    : `${significantOutcomes(pooled, mapLength || undefined).length} of ${counted(mapLength || summaries.length, "outcome")} are significant`;
  return `For ${pooled.name}, ${studies.join("; ")}. Pooled over ${counted(parts.length, "estimate")}, ${summary}.`;
}

/** What a run says of the effects that it replicated. */
export function effectsReport(
  layout: Layout,
  effects: ReplicatedEffect[],
  { by }: Parameters,
): Pick<AnalysisResult, "headline" | "notes" | "methods" | "citations"> {
  const regional = layout.map === "regions";
  const [{ parts }] = effects;
  return {
    headline: effects.map((effect) => headlineOf(effect, layout)).join(" "),
    notes: [
      "The pooled summary includes the original, so it overstates effects that were picked for being large there. The confirmations do not.",
      `The pooled test asks whether an effect holds across ${by === "site" ? "sites" : "studies"} in general. With ${counted(parts.length, "estimate")}, it can miss much that a single study finds.`,
    ],
    methods: [
      "The analysis was repeated with the same settings in each new study.",
      "A finding counted as confirmed if it was significant there, one-sided in the original direction, with false discoveries controlled over the original's findings.",
      `Estimates from each ${by} were pooled with random effects (Paule and Mandel, 1982). The test and interval of the mean averaged its normal error over the Q-profile confidence distribution of τ² (Viechtbauer, 2007).`,
      ...(regional
        ? ["Regional maps were compared by Moran spectral randomisation (Wagner and Dray, 2015)."]
        : []),
    ].join(" "),
    citations: [
      "Paule RC, Mandel J (1982). Consensus values and weighting factors. Journal of Research of the National Bureau of Standards 87:377-385.",
      "Viechtbauer W (2007). Confidence intervals for the amount of heterogeneity in meta-analysis. Statistics in Medicine 26:37-52.",
      ...(regional ? [MORAN_CITATION] : []),
    ],
  };
}

/** The confirmed findings, and those of the pooled summary. */
export function pooledNetworks(
  layout: Layout,
  atlas: Atlas,
  { pooled, confirmations }: ReplicatedEffect,
  { alpha }: Parameters,
): NetworkDraft[] {
  const more = { i2: pooled.i2, confirmedBy: confirmations };
  const confirmed = {
    ...pooled,
    name: `${pooled.name}, confirmed`,
    significant: Uint8Array.from(confirmations, (count) => Number(count > 0)),
  };
  const attributes = { term: pooled.name };
  return [
    effectNetwork(layout, atlas, confirmed, {
      rule: `The original's findings that a new study confirmed at a false discovery rate of ${alpha}, with their pooled estimates.`,
      attributes,
      more,
    }),
    effectNetwork(
      layout,
      atlas,
      { ...pooled, name: `${pooled.name}, pooled` },
      {
        rule: `Significant in the random-effects summary at a false discovery rate of ${alpha}.`,
        attributes,
        more,
      },
    ),
  ];
}
