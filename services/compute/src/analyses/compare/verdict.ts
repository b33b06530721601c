import type { Atlas } from "@commissure/graph-db/model";
import type { Findings } from "../../models/findings.ts";
import type { Frame } from "../../models/frame.ts";
import { listed } from "../../models/wording.ts";
import { recordTable } from "../../results/record-table.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import type { EdgeEffect } from "../edge-model/inference.ts";
import { edgeTables } from "../edge-model/tables.ts";
import { type Check, concludeChecks, type DraftCheck } from "./check.ts";
import type { Parameters } from "./parameters.ts";

/** The artifact `comparability`. */
export interface Comparability {
  comparable: boolean;
  checks: Check[];
  /** What to do instead; null where the cohorts can be compared. */
  advice: string | null;
  cohorts: string[];
}

const ADVICE =
  "Test the effect of interest within one study, with edge-model or trajectories, and use replicate to see whether it holds in the other.";

interface Outcome {
  atlas: Atlas;
  frame: Pick<Frame, "visits" | "excluded">;
  checks: DraftCheck[];
  findings: Findings<EdgeEffect>;
}

/** The result as it stands for cohorts that cannot be compared. */
export function verdictResult(
  { samples }: AnalysisContext,
  { atlas, frame, checks: drafts, findings }: Outcome,
  settings: Parameters,
): AnalysisResult {
  const checks = concludeChecks(drafts);
  const failed = checks.filter(({ status }) => status === "fail");
  const comparable = failed.length === 0;
  const cohorts = samples.map(({ name }) => name);
  return {
    headline: `${listed(cohorts)} cannot be compared, so no difference is reported. ${failed.map(({ detail }) => detail).join(" ")}`,
    notes: [
      ...(comparable ? [] : [ADVICE]),
      ...checks
        .filter(({ status }) => status === "warning" || status === "adjusted")
        .map(({ check, detail }) => `${check[0].toUpperCase()}${check.slice(1)}: ${detail}`),
    ],
    methods: `The cohorts were checked for comparability in ${listed(checks.map(({ check }) => check))}.`,
    citations: [],
    summary: { comparable, failedChecks: failed.map(({ check }) => check) },
    used: frame.visits,
    excluded: frame.excluded,
    tables: [
      recordTable(
        "comparability",
        "Whether a difference between the cohorts can be told from everything else.",
        checks,
        [
          ["check", "What was looked at.", ({ check }) => check],
          [
            "status",
            "pass, adjusted, warning or fail. With any fail, no difference is reported.",
            ({ status }) => status,
          ],
          ["detail", "What was seen.", ({ detail }) => detail],
        ],
      ),
      ...edgeTables(findings, atlas, settings),
    ],
    networks: [],
    artifacts: {
      findings,
      comparability: {
        comparable,
        checks,
        advice: comparable ? null : ADVICE,
        cohorts,
      } satisfies Comparability,
    },
  };
}

/** Keeps the plain differences, which show what is wrong, and removes whatever would pass for inference. */
export function withoutInference(effect: EdgeEffect): EdgeEffect {
  const blank = effect.p.map(() => Number.NaN);
  return {
    ...effect,
    p: blank,
    q: blank,
    se: blank,
    margin: blank,
    significant: new Uint8Array(blank.length),
  };
}
