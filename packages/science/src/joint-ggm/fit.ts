import type { Change } from "./changes/change.ts";
import type { Contrast } from "./changes/contrasts.ts";
import { controlledChanges } from "./changes/controlled.ts";
import { probableChanges, publishedChanges } from "./changes/exploratory.ts";
import type { Scan } from "./changes/scan.ts";
import { type Evidence, estimateEdges, PENALTY_OF, type Settings } from "./edges/methods.ts";
import { statusPosterior } from "./edges/status-model.ts";

export interface ChangeEvidence extends Evidence {
  scan(): { contrasts: Contrast[]; scan: Scan };
}

/** Arrays hold one triangle per group. */
export interface JointFit {
  scores: Float64Array[];
  significant: Uint8Array[];
  psi: Float64Array[];
  /** Fisher's z of the partial correlation. */
  effect: Float64Array[];
  /** Half the width of its 95% interval. It does not apply to a lasso's shrunken effects. */
  margin: Float64Array[];
  controlled: Change[];
  exploratory: Change[];
}

/**
 * Edges by the chosen method, and changes. Error-controlled changes always come from the pooled scores: where
 * each group has its own conditioning sets, two groups' scores measure different things.
 */
export function fitJointGgm(evidence: ChangeEvidence, settings: Settings): JointFit {
  const { method, ordered, level } = settings;
  const { scores, significant, posterior } = estimateEdges(evidence, settings);
  const pooled = evidence.pooled();
  const own = method === "published" || method === "separate" ? evidence.screened() : pooled;
  const effect = PENALTY_OF[method] ? scores.map((partials) => partials.map(Math.atanh)) : own.effect;
  const fit = { scores, significant, psi: own.psi, effect, margin: own.margin };
  if (scores.length === 1) return { ...fit, controlled: [], exploratory: [] };
  const { scan, contrasts } = evidence.scan();
  return {
    ...fit,
    controlled: controlledChanges(pooled, scan, contrasts, level),
    exploratory:
      method === "published"
        ? publishedChanges(own, scores, level)
        : probableChanges(pooled, posterior ?? statusPosterior(pooled, ordered), ordered, level),
  };
}
