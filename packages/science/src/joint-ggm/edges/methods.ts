import type { PenaltyName } from "../lasso/penalties.ts";
import { lassoPath } from "../lasso/selection.ts";
import type { Lambdas } from "../lasso/solver.ts";
import type { GroupMatrix } from "../scores/group-matrix.ts";
import type { PsiScores } from "../scores/psi.ts";
import { integrateScores } from "./integration.ts";
import { mixtureThreshold } from "./mixture-test.ts";
import { type StatusPosterior, statusPosterior } from "./status-model.ts";
import { posteriorThreshold, reaching, stepUpThreshold } from "./thresholds.ts";

export const METHODS = [
  "default",
  "published",
  "integrated",
  "separate",
  "fused-lasso",
  "adjacent-fused-lasso",
  "group-lasso",
] as const;
export type Method = (typeof METHODS)[number];

export const PENALTY_OF: Partial<Record<Method, PenaltyName>> = {
  "fused-lasso": "fused",
  "adjacent-fused-lasso": "adjacent-fused",
  "group-lasso": "group",
};

export interface Settings {
  method: Method;
  regionCount: number;
  ordered: boolean;
  /** The false discovery rate. */
  level: number;
  seed: number;
  /** Required by the lassos. */
  lambdas?: Lambdas;
}

/** What the methods draw on. Each part is computed when a method first asks for it. */
export interface Evidence {
  matrices(): GroupMatrix[];
  pooled(): PsiScores;
  screened(): PsiScores;
}

export interface EdgeEstimate {
  /** Per group, a signed triangle whose sizes rank the pairs. */
  scores: Float64Array[];
  significant: Uint8Array[];
  /** Set by the default method, whose posterior also serves the exploratory changes. */
  posterior?: StatusPosterior;
}

/**
 * The model's null probabilities run low, because conditioning sets are estimated. With the level cut by this
 * factor, the realised false discovery rate stays under it in every simulated setting.
 */
const CAUTION = 0.6;

function declare(scores: Float64Array[], threshold: number): EdgeEstimate {
  return { scores, significant: scores.map((group) => reaching(group, threshold)) };
}

export function estimateEdges(evidence: Evidence, settings: Settings): EdgeEstimate {
  const { method, regionCount, ordered, level, seed, lambdas } = settings;
  const penalty = PENALTY_OF[method];
  if (penalty) {
    if (!lambdas) throw new TypeError("A lasso needs its lambdas.");
    const [fit] = lassoPath(evidence.matrices(), regionCount, penalty, [lambdas.lambda1], lambdas.lambda2);
    return declare(fit.partials, Number.MIN_VALUE);
  }
  if (method === "separate") {
    const { psi } = evidence.screened();
    return {
      scores: psi,
      significant: psi.map((group) => reaching(group, mixtureThreshold([group], level))),
    };
  }
  if (method === "published") {
    const { psi } = evidence.screened();
    const scores = integrateScores(psi, { ordered, seed, weights: psi.map(() => 1) });
    return declare(scores, mixtureThreshold(scores, level));
  }
  if (method === "integrated") {
    const { psi, information } = evidence.pooled();
    const scores = integrateScores(psi, { ordered, seed, weights: information.map(Math.sqrt) });
    return declare(scores, stepUpThreshold(scores, level));
  }
  const posterior = statusPosterior(evidence.pooled(), ordered);
  return { ...declare(posterior.scores, posteriorThreshold(posterior.scores, CAUTION * level)), posterior };
}
