import type { Study, Visit } from "@commissure/graph-db/model";

export interface Rule {
  /** What the visits that stay have in common. */
  label: string;
  keeps(visit: Visit, remaining: Visit[]): boolean;
  /** Set where the flow should show the rule only if it loses someone. */
  onlyIfUsed?: boolean;
}

export interface Step {
  label: string;
  lost: Visit[];
}

/** A cohort, saved or not, with the way to it. */
export interface Selection {
  studies: Study[];
  /** Those kept and those lost. */
  candidates: Visit[];
  steps: Step[];
  kept: Visit[];
  /** What a reader should know before relying on the cohort. They name no participant. */
  notes: string[];
}

/** Applies the rules in order. A visit counts as lost at the first that it fails. */
export function applyRules(candidates: Visit[], rules: Rule[]): Pick<Selection, "steps" | "kept"> {
  const steps: Step[] = [];
  let kept = candidates;
  for (const { label, keeps, onlyIfUsed } of rules) {
    const remaining = kept;
    const { lost = [], staying = [] } = Object.groupBy(remaining, (visit) =>
      keeps(visit, remaining) ? "staying" : "lost",
    );
    if (lost.length > 0 || !onlyIfUsed) steps.push({ label, lost });
    kept = staying;
  }
  return { steps, kept };
}
