import { pairCount } from "@commissure/science/connectome/triangle";
import { PENALTY_OF, type Settings } from "@commissure/science/joint-ggm/edges/methods";
import { type Candidate, lowestAic, TIE_FACTORS } from "@commissure/science/joint-ggm/lasso/selection";
import type { Lambdas } from "@commissure/science/joint-ggm/lasso/solver";
import { planBlocks } from "@commissure/science/joint-ggm/participants/blocks";
import type { Scans } from "@commissure/science/joint-ggm/participants/plan";
import { type Roster, refitRoster, requireOverlap } from "@commissure/science/joint-ggm/roster";
import { RequestError } from "../../errors.ts";
import type { JobContext } from "../../jobs/context.ts";
import { ranges } from "../../models/outcomes.ts";
import { type Data, sharedRows } from "./load.ts";
import type { Parameters } from "./parameters.ts";
import {
  blockTask,
  type Estimate,
  fitTask,
  lassoPathTask,
  partialsTask,
  planTask,
  refitTask,
  type Subset,
} from "./tasks.ts";

export interface Findings extends Estimate {
  /** Per group and pair, the number of refits that declare the edge. */
  refitCounts: Uint8Array[];
  lambdas: Lambdas | null;
  /** The lasso's grid, where AIC chose from one. */
  candidates: Candidate[];
}

/** What one fit, its result and its tables hold at their peak for each pair and group. */
const BYTES_PER_SCORE = 160;

/** The pairs, over all its people, that one chunk of partial correlations holds. */
const PAIRS_PER_CHUNK = 500_000;

async function partialsOf(
  context: JobContext,
  scans: Scans,
  roster: Roster,
  share: number,
): Promise<Float32Array[]> {
  const { correlations } = scans;
  const pairTotal = correlations[0].length;
  const choosing = { label: "Choosing conditioning sets", share: 0.2 * share };
  const [conditioning] = await context.map(planTask, scans, [roster], choosing);
  const partials = sharedRows(correlations.length, pairTotal);
  const chunks = ranges(correlations.length, Math.ceil(PAIRS_PER_CHUNK / pairTotal)).map(({ first, end }) =>
    correlations.slice(first, end),
  );
  const stage = { label: "Finding each person's partial correlations", share: 0.8 * share };
  let person = 0;
  for await (const triangles of context.stream(partialsTask, conditioning, chunks, stage)) {
    for (const triangle of triangles) partials[person++].set(triangle);
  }
  return partials;
}

async function subsetsOf(
  context: JobContext,
  data: Data,
  rosters: Roster[],
  ordered: boolean,
  share: number,
): Promise<Subset[]> {
  if ("values" in data) return rosters.map((roster) => ({ roster, blocks: [] }));
  const partials = await partialsOf(context, data.scans, rosters[0], share / 2);
  const stage = { label: "Testing the partial correlations", share: share / 2 };
  const blocks = await context.map(blockTask, { partials, rosters, ordered }, planBlocks(partials), stage);
  return rosters.map((roster, at) => ({ roster, blocks: blocks.map((tests) => tests[at]) }));
}

/** Runs the fit and its refits. */
export async function estimate(
  context: JobContext,
  data: Data,
  roster: Roster,
  ordered: boolean,
  parameters: Parameters,
): Promise<Findings> {
  const { method, fdr, seed, refits, lambda1, lambda2 } = parameters;
  const regionCount = roster.names.regions.length;
  const penalty = PENALTY_OF[method];
  if (!penalty && (lambda1 ?? lambda2) !== undefined) {
    throw new RequestError(
      `The method "${method}" has no lambda1 or lambda2. Choose a lasso, or leave them out.`,
    );
  }
  requireOverlap(roster);
  // A scan is held twice in float32: as correlations and as partial correlations.
  const scanBytes = "scans" in data ? 8 * data.scans.correlations.length : 0;
  context.requireMemory(
    pairCount(regionCount) * (scanBytes + roster.groups.length * (BYTES_PER_SCORE + 24 * refits)),
  );

  // Expected durations, in fits.
  const scanning = "scans" in data ? 4 + refits : 0;
  const choosing = penalty && (lambda1 === undefined || lambda2 === undefined) ? 12 : 0;
  const unit = 0.85 / (scanning + choosing + 1 + refits);

  const rosters = [roster, ...Array.from({ length: refits }, (_, refit) => refitRoster(roster, refit, seed))];
  const [everyone, ...reduced] = await subsetsOf(context, data, rosters, ordered, scanning * unit);
  const settings: Settings = { method, regionCount, ordered, level: fdr, seed };
  let candidates: Candidate[] = [];
  if (penalty && choosing) {
    const request = { data, settings, subset: everyone, penalty, lambda1, lambda2 };
    const positions = lambda2 === undefined ? [...TIE_FACTORS.keys()] : [0];
    const stage = { label: "Choosing the penalties", share: choosing * unit };
    candidates = (await context.map(lassoPathTask, request, positions, stage)).flat();
  }
  const chosen = choosing ? lowestAic(candidates) : parameters;
  const lambdas = penalty ? ({ lambda1: chosen.lambda1, lambda2: chosen.lambda2 } as Lambdas) : null;

  // Inputs are hashed and may travel to other machines, and by now only a lasso reads the scans.
  const needed = penalty || "values" in data ? data : { scans: { ...data.scans, correlations: [] } };
  const problem = { data: needed, settings: { ...settings, lambdas: lambdas ?? undefined } };
  const [fit] = await context.map(fitTask, problem, [everyone], { label: "Fitting", share: unit });
  const refitCounts = fit.groups.map(({ score }) => new Uint8Array(score.length));
  const stage = { label: "Refitting without a tenth of the people", share: refits * unit };
  for (const groups of refits ? await context.map(refitTask, problem, reduced, stage) : []) {
    for (const [k, pairs] of groups.entries()) for (const pair of pairs) refitCounts[k][pair]++;
  }
  return { ...fit, refitCounts, lambdas, candidates };
}
