import type { Atlas } from "@commissure/graph-db/model";
import { RequestError } from "../../errors.ts";
import type { EffectMap, Findings } from "../../models/findings.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import type { Parameters } from "./parameters.ts";
import { agreementOf, confirmedOutcomes, poolMaps } from "./pooling.ts";
import { preprocessingNotes } from "./preprocessing.ts";
import { effectsReport, pooledNetworks } from "./report.ts";
import type { Estimates, ReplicatedEffect } from "./result.ts";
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

/** Reruns a model on each study and site, and pools the estimates. */
export async function replicateEffects(
  context: AnalysisContext,
  { atlas, original: first, trials }: { atlas: Atlas; original: Rerun; trials: Trial[] },
  run: (context: AnalysisContext) => Promise<AnalysisResult>,
  settings: Parameters,
): Promise<Compared & { effects: ReplicatedEffect[] }> {
  const earlier = findingsOf(first);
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
  const repeated = await rerunAll(context, trials, 0.35, runAlike);
  requireReplication(repeated);
  const whole = [first, ...repeated.reruns];
  const sites = settings.by === "site" ? whole.flatMap(({ trial }) => siteTrials(trial)) : [];
  const bySite = await rerunAll(context, sites, 0.55, runAlike);
  const parts = whole.flatMap((rerun) => {
    const own = bySite.reruns.filter(({ trial }) => trial.whole === rerun.trial);
    return own.length > 0 ? own : [rerun];
  });

  const effects = earlier.effects.map((original): ReplicatedEffect => {
    const repeats = repeated.reruns.flatMap((rerun) =>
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
      studies: whole.map((rerun) => estimatesOf(rerun, original)),
      pooled: poolMaps(earlier, original, estimates, settings.alpha),
      confirmations,
      agreement: repeats.map(({ study, again }) => ({
        study,
        ...agreementOf(earlier, atlas, original, again, settings),
      })),
    };
  });

  const report = effectsReport(earlier, effects, settings);
  return {
    effects,
    reruns: whole,
    ...report,
    notes: [
      ...(earlier.modality === "fc" ? await preprocessingNotes(context, atlas, whole) : []),
      ...repeated.notes,
      ...bySite.notes,
      ...rerunNotes([...whole, ...bySite.reruns]),
      ...report.notes,
    ],
    summary: { pooled: parts.map(({ trial }) => trialName(trial)) },
    tables: replicationTables(earlier, atlas, effects),
    networks: earlier.map
      ? effects.flatMap((effect) => pooledNetworks(earlier, atlas, effect, settings))
      : [],
  };
}
