import { pairCount } from "@commissure/science/connectome/triangle";
import { PENALTY_OF, type Settings } from "@commissure/science/joint-ggm/edges/methods";
import { type Candidate, lowestAic, TIE_FACTORS } from "@commissure/science/joint-ggm/lasso/selection";
import type { Lambdas } from "@commissure/science/joint-ggm/lasso/solver";
import { planBlocks } from "@commissure/science/joint-ggm/participants/blocks";
import { scanCap } from "@commissure/science/joint-ggm/participants/plan";
import { type Roster, refitRoster, requireOverlap } from "@commissure/science/joint-ggm/roster";
import { RequestError } from "../../errors.ts";
import type { JobContext } from "../../jobs/context.ts";
import type { Data } from "./load.ts";
import type { Parameters } from "./parameters.ts";
import {
  blockTask,
  type Estimate,
  fitTask,
  lassoPathTask,
  refitTask,
  type Subset,
  selectTask,
} from "./tasks.ts";

export interface Findings extends Estimate {
  /** Per group and pair, the number of refits that declare the edge. */
  refitCounts: Uint8Array[];
  /** The size at which the scans' length cut most conditioning sets short, if it did. */
  setLimit: number | null;
  lambdas: Lambdas | null;
  /** The lasso's grid, where AIC chose from one. */
  candidates: Candidate[];
}

/** What one fit, its result and its tables hold at their peak for each pair and group. */
const BYTES_PER_SCORE = 160;

async function subsetsOf(
  context: JobContext,
  data: Data,
  rosters: Roster[],
  ordered: boolean,
  share: number,
): Promise<{ subsets: Subset[]; setLimit: number | null }> {
  if ("values" in data) return { subsets: rosters.map((roster) => ({ roster, blocks: [] })), setLimit: null };
  const { correlations } = data.scans;
  const choosing = { label: "Choosing conditioning sets", share: 0.1 * share };
  const [neighbourhoods] = await context.map(selectTask, data.scans, [rosters[0]], choosing);
  const blocks = await context.map(
    blockTask,
    { correlations, neighbourhoods, rosters, ordered },
    planBlocks(neighbourhoods, correlations.length),
    { label: "Testing each person's partial correlations", share: 0.9 * share },
  );
  const cap = scanCap(data.scans);
  const cutShort = neighbourhoods.filter((members) => members.length === cap).length;
  return {
    subsets: rosters.map((roster, at) => ({ roster, blocks: blocks.map((tests) => tests[at]) })),
    setLimit: 2 * cutShort > neighbourhoods.length && cap < neighbourhoods.length - 1 ? cap : null,
  };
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
  context.requireMemory(roster.groups.length * pairCount(regionCount) * (BYTES_PER_SCORE + 24 * refits));

  // Expected durations, in fits.
  const scanning = "scans" in data ? 4 + refits : 0;
  const choosing = penalty && (lambda1 === undefined || lambda2 === undefined) ? 12 : 0;
  const unit = 0.85 / (scanning + choosing + 1 + refits);

  const rosters = [roster, ...Array.from({ length: refits }, (_, refit) => refitRoster(roster, refit, seed))];
  const { subsets, setLimit } = await subsetsOf(context, data, rosters, ordered, scanning * unit);
  const [everyone, ...reduced] = subsets;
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

  const problem = { data, settings: { ...settings, lambdas: lambdas ?? undefined } };
  const [fit] = await context.map(fitTask, problem, [everyone], { label: "Fitting", share: unit });
  const refitCounts = fit.groups.map(({ score }) => new Uint8Array(score.length));
  const stage = { label: "Refitting without a tenth of the people", share: refits * unit };
  for (const groups of refits ? await context.map(refitTask, problem, reduced, stage) : []) {
    for (const [k, pairs] of groups.entries()) for (const pair of pairs) refitCounts[k][pair]++;
  }
  return { ...fit, refitCounts, setLimit, lambdas, candidates };
}
