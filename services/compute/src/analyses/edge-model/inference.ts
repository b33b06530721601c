import type { Atlas, Measurement } from "@commissure/graph-db/model";
import { type Component, familyWise } from "@commissure/science/edge-model/family-wise";
import {
  EFFECT_FIELDS,
  type Effects,
  fitEffects,
  type Outcomes,
  scoreCount,
} from "@commissure/science/edge-model/fit";
import { blankRareEdges, observedMean, patternScores, rowsOf } from "@commissure/science/edge-model/outcomes";
import { statisticAt } from "@commissure/science/edge-model/shuffles";
import { guardVariance } from "@commissure/science/edge-model/variance-check";
import { blockMeans } from "@commissure/science/network-measures/blocks";
import { concatenate } from "@commissure/science/statistics/descriptive";
import { RequestError } from "../../errors.ts";
import type { JobContext } from "../../jobs/context.ts";
import { adjustByFamily, type EffectMap, type Findings, flagsWhere } from "../../models/findings.ts";
import { layoutOf } from "../../models/layout.ts";
import {
  blockNames,
  blocksOf,
  EDGE_UNITS,
  ranges,
  sharedFloats,
  stackRows,
  WHOLE_BRAIN,
  weightKinds,
} from "../../models/outcomes.ts";
import type { NamedContrast } from "./contrasts.ts";
import type { InferenceSettings } from "./parameters.ts";
import { fitTask, shuffleTask } from "./tasks.ts";

/** Its summaries are the whole brain's mean, then each network block's. */
export interface EdgeEffect extends EffectMap, Pick<Effects, "residualSd"> {
  robust: boolean;
  /** By the max statistic; NaN for the summaries and without permutations. */
  familyWiseP: Float64Array;
  components: Component[];
  /** In a replication: the slope of this map on the earlier one, with its two-sided p. */
  pattern?: { estimate: number; p: number };
}

export interface EdgeProblem {
  atlas: Atlas;
  edges: Outcomes & { measurements: Measurement[] };
  contrasts: NamedContrast[];
  /** Changes the edges in place before they are tested. */
  harmonise?(): Promise<void>;
  /** The findings that this run replicates. */
  earlier?: Findings;
}

const VALUES_PER_FIT_CHUNK = 1e6;
/** A chunk of shuffles costs about this many multiplications: a tenth of a second or so. */
const WORK_PER_SHUFFLE_CHUNK = 4e9;

function joinEffects(parts: Effects[]): Effects {
  return Object.fromEntries(
    EFFECT_FIELDS.map((field) => [field, concatenate(parts.map((part) => part[field]))]),
  ) as Effects;
}

async function testEdges(
  context: Pick<JobContext, "map" | "requireMemory">,
  { atlas, edges, contrasts }: EdgeProblem,
  { model }: NamedContrast,
  { permutations, componentThreshold, seed }: InferenceSettings,
): Promise<{ effects: Effects; p: Float64Array; components: Component[] }> {
  const size = edges.width * scoreCount(model);
  if (permutations > 0) context.requireMemory(4 * size);
  const scores = permutations > 0 ? sharedFloats(size) : undefined;
  const fitChunks = ranges(edges.width, Math.max(256, Math.ceil(VALUES_PER_FIT_CHUNK / model.tested.length)));
  const fitStage = { label: "Fitting every edge", share: (scores ? 0.25 : 0.9) / contrasts.length };
  const shared = { edges: { values: edges.values, width: edges.width }, model, scores };
  const effects = joinEffects(await context.map(fitTask, shared, fitChunks, fitStage));
  if (!scores) return { effects, p: new Float64Array(edges.width).fill(Number.NaN), components: [] };

  const problem = {
    model,
    scores,
    regionCount: atlas.regions.length,
    threshold: statisticAt(componentThreshold, model),
    seed,
  };
  const perChunk = 256 * Math.min(5, Math.ceil(WORK_PER_SHUFFLE_CHUNK / size / 256));
  const stage = { label: "Permuting", share: 0.65 / contrasts.length };
  const nulls = await context.map(shuffleTask, problem, ranges(permutations, perChunk), stage);
  return { effects, ...familyWise(effects.statistic, problem, nulls) };
}

function requireEnoughPermutations(
  { correction, permutations, alpha }: InferenceSettings,
  effectCount: number,
): void {
  const fewest = Math.ceil(effectCount / alpha) - 1;
  if (correction === "fdr" || permutations >= fewest) return;
  throw new RequestError(
    `The correction "${correction}" can find nothing with fewer than ${fewest} permutations.`,
  );
}

/** Tests each contrast on every edge and every network block. Corrections cover all the contrasts together. */
export async function inferEdges(
  context: Pick<JobContext, "map" | "requireMemory">,
  problem: EdgeProblem,
  settings: InferenceSettings,
): Promise<Findings<EdgeEffect>> {
  const { atlas, edges, contrasts, earlier } = problem;
  const { modality, correction, alpha } = settings;
  requireEnoughPermutations(settings, contrasts.length);
  const blocks = blocksOf(atlas);
  const layout = layoutOf(atlas, modality, "pairs", [WHOLE_BRAIN, ...blockNames(blocks)]);
  const summaries = stackRows(rowsOf(edges).map((row) => [observedMean(row), ...blockMeans(row, blocks)]));
  if (modality === "sc") blankRareEdges(edges, settings.presence);
  await problem.harmonise?.();

  const overContrasts = (p: number): number => Math.min(1, p * contrasts.length);
  const tested: Omit<EdgeEffect, "q" | "significant">[] = [];
  for (const planned of contrasts) {
    const contrast = { ...planned, model: guardVariance(edges, planned.model) };
    const { effects, p, components } = await testEdges(context, problem, contrast, settings);
    const { statistic: _, ...fields } = joinEffects([effects, fitEffects(summaries, contrast.model)]);
    const pattern = earlier?.effects.find(({ name }) => name === contrast.name)?.estimate;
    const scored =
      pattern &&
      fitEffects({ values: Float32Array.from(patternScores(edges, pattern)), width: 1 }, contrast.model);
    tested.push({
      ...fields,
      name: contrast.name,
      unit: EDGE_UNITS[modality] + contrast.per,
      robust: contrast.model.units !== undefined,
      familyWiseP: concatenate([p.map(overContrasts), layout.summaries.map(() => Number.NaN)]),
      components: components.map((component) => ({ ...component, p: overContrasts(component.p) })),
      ...(scored && { pattern: { estimate: scored.estimate[0], p: scored.p[0] } }),
    });
  }

  const adjusted = adjustByFamily(
    layout,
    tested.map((effect) => effect.p),
  );
  const effects = tested.map((effect, at) => {
    const q = adjusted[at];
    const members = new Set(effect.components.filter(({ p }) => p <= alpha).flatMap(({ pairs }) => pairs));
    const significant = flagsWhere(q, (value, outcome) => {
      if (correction === "fdr" || outcome >= layout.mapLength) return value <= alpha;
      return correction === "max" ? effect.familyWiseP[outcome] <= alpha : members.has(outcome);
    });
    return { ...effect, q, significant };
  });
  return { ...layout, scale: weightKinds(edges.measurements).join(), effects };
}
