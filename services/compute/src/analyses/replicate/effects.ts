import type { Atlas, NetworkDraft } from "@commissure/graph-db/model";
import { RequestError } from "../../errors.ts";
import { type EffectMap, effectNetwork, type Findings, significantOutcomes } from "../../models/findings.ts";
import { counted, intervalText, pText, rounded } from "../../models/wording.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import type { Parameters } from "./parameters.ts";
import { agreementOf, confirmedOutcomes, poolMaps } from "./pooling.ts";
import { preprocessingNotes } from "./preprocessing.ts";
import type { Estimates, ReplicatedEffect } from "./result.ts";
import { MORAN_CITATION } from "./space.ts";
import { replicationTables } from "./tables.ts";
import {
  type Rerun,
  requireReplication,
  rerunAll,
  rerunNotes,
  siteTrials,
  type Trial,
  trialName,
} from "./trials.ts";

export type Compared = Omit<AnalysisResult, "used" | "excluded" | "artifacts"> & { reruns: Rerun[] };

const findingsOf = ({ result }: Rerun): Findings => result.artifacts.findings as Findings;

function effectIn(rerun: Rerun, name: string): EffectMap | undefined {
  return findingsOf(rerun).effects.find((effect) => effect.name === name);
}

/** A rerun that could not test the effect has no estimates, but keeps its place. */
function estimatesOf(rerun: Rerun, like: EffectMap): Estimates {
  const blank = like.p.map(() => Number.NaN);
  const { estimate = blank, se = blank, margin = blank, n = blank } = effectIn(rerun, like.name) ?? {};
  const { study, site, original } = rerun.trial;
  return { study, site, original, estimate, se, margin, n };
}

function headlineOf(
  { pooled, agreement, parts }: ReplicatedEffect,
  { mapLength, summaries }: Findings,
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

/** Reruns a model on each study and site, and pools the estimates. */
export async function replicateEffects(
  context: AnalysisContext,
  { atlas, earlier, trials }: { atlas: Atlas; earlier: Findings; trials: Trial[] },
  run: (context: AnalysisContext) => Promise<AnalysisResult>,
  settings: Parameters,
): Promise<Compared & { effects: ReplicatedEffect[] }> {
  const tested = ({ effects }: Findings): boolean => effects.some(({ se }) => se.some((value) => value > 0));
  const runAlike = async (part: AnalysisContext): Promise<AnalysisResult> => {
    const result = await run(part);
    const findings = result.artifacts.findings as Findings;
    if (findings.scale !== earlier.scale)
      throw new RequestError(
        `Its SC weights are ${findings.scale}, and the original's are ${earlier.scale}.`,
      );
    if (!tested(findings)) throw new RequestError(result.headline);
    if (!findings.effects.some(({ name }) => earlier.effects.some((effect) => effect.name === name))) {
      throw new RequestError(
        `Its groups differ from the original's: it has ${findings.effects.map(({ name }) => name).join(", ")}.`,
      );
    }
    return { ...result, tables: [] };
  };
  if (!tested(earlier)) {
    throw new RequestError(
      "That run tested nothing, because its cohorts could not be compared. Run edge-model or trajectories within one study, and replicate that.",
    );
  }
  const whole = await rerunAll(context, trials, 0.45, runAlike);
  requireReplication(whole);
  const bySite = await rerunAll(
    context,
    settings.by === "site" ? whole.reruns.flatMap(({ trial }) => siteTrials(trial)) : [],
    0.45,
    runAlike,
  );
  const parts = whole.reruns.flatMap((rerun) => {
    const own = bySite.reruns.filter(({ trial }) => trial.study === rerun.trial.study);
    return own.length > 0 ? own : [rerun];
  });
  const replications = whole.reruns.filter(({ trial }) => !trial.original);

  const effects = earlier.effects.map((original): ReplicatedEffect => {
    const repeats = replications.flatMap((rerun) =>
      [effectIn(rerun, original.name)]
        .filter((again) => again !== undefined)
        .map((again) => ({ study: rerun.trial.study, again })),
    );
    const confirmations = new Float64Array(original.p.length);
    for (const { again } of repeats)
      for (const at of confirmedOutcomes(earlier, original, again, settings.alpha).confirmed)
        confirmations[at]++;
    const estimates = parts.map((rerun) => estimatesOf(rerun, original));
    return {
      parts: estimates,
      studies: whole.reruns.map((rerun) => estimatesOf(rerun, original)),
      pooled: poolMaps(earlier, original, estimates, settings.alpha),
      confirmations,
      agreement: repeats.map(({ study, again }) => ({
        study,
        ...agreementOf(earlier, atlas, original, again, settings),
      })),
    };
  });

  const pooledNetworks = effects.flatMap(({ pooled, confirmations }): NetworkDraft[] => {
    const more = { i2: pooled.i2, confirmedBy: confirmations };
    const confirmed = {
      ...pooled,
      name: `${pooled.name}, confirmed`,
      significant: Uint8Array.from(confirmations, (count) => Number(count > 0)),
    };
    const attributes = { term: pooled.name };
    return [
      effectNetwork(earlier, atlas, confirmed, {
        rule: `The original's findings that a new study confirmed at a false discovery rate of ${settings.alpha}, with their pooled estimates.`,
        attributes,
        more,
      }),
      effectNetwork(
        earlier,
        atlas,
        { ...pooled, name: `${pooled.name}, pooled` },
        {
          rule: `Significant in the random-effects summary at a false discovery rate of ${settings.alpha}.`,
          attributes,
          more,
        },
      ),
    ];
  });
  return {
    effects,
    reruns: whole.reruns,
    headline: effects.map((effect) => headlineOf(effect, earlier)).join(" "),
    notes: [
      ...(earlier.modality === "fc" ? await preprocessingNotes(context, atlas, whole.reruns) : []),
      ...whole.notes,
      ...bySite.notes,
      ...rerunNotes([...whole.reruns, ...bySite.reruns]),
      "The pooled summary includes the original, so it overstates effects that were picked for being large there. The confirmations do not.",
      `The pooled test asks whether an effect holds across ${settings.by === "site" ? "sites" : "studies"} in general. With ${counted(parts.length - 1, "degree of freedom", "degrees of freedom")}, it can miss much that a single study finds.`,
    ],
    methods: `The analysis was repeated with the same settings in each new study. A finding counted as confirmed if it was significant there, one-sided in the original direction, with false discoveries controlled over the original's findings. Estimates from each ${settings.by} were pooled with random effects (Paule and Mandel, 1982) and intervals after Knapp and Hartung (2003).${earlier.map === "regions" ? " Regional maps were compared by Moran spectral randomisation (Wagner and Dray, 2015)." : ""}`,
    citations: [
      "Paule RC, Mandel J (1982). Consensus values and weighting factors. Journal of Research of the National Bureau of Standards 87:377-385.",
      "Knapp G, Hartung J (2003). Improved tests for a random effects meta-regression with a single covariate. Statistics in Medicine 22:2693-2710.",
      ...(earlier.map === "regions" ? [MORAN_CITATION] : []),
    ],
    summary: { pooled: parts.map(({ trial }) => trialName(trial)) },
    tables: replicationTables(earlier, atlas, effects),
    networks: earlier.map ? pooledNetworks : [],
  };
}
