import { mean } from "../../statistics/descriptive.ts";
import { emptyScan, type Scan } from "../changes/scan.ts";
import type { ChangeEvidence } from "../fit.ts";
import type { Roster } from "../roster.ts";
import type { PsiScores } from "../scores/psi.ts";
import { type BlockTests, rosterContrasts } from "./blocks.ts";
import { meanMatrices, type Scans } from "./plan.ts";

function gatherScores(blocks: BlockTests[], groupCount: number, pairTotal: number): PsiScores {
  const gather = (name: "psi" | "effect" | "margin" | "variance"): Float64Array[] =>
    Array.from({ length: groupCount }, (_, k) => {
      const triangle = new Float64Array(pairTotal);
      for (const { first, end, [name]: rows } of blocks) {
        triangle.set(rows.subarray(k * (end - first), (k + 1) * (end - first)), first);
      }
      return triangle;
    });
  return {
    psi: gather("psi"),
    effect: gather("effect"),
    margin: gather("margin"),
    information: gather("variance").map((variances) => 1 / mean(variances)),
  };
}

function gatherScan(blocks: BlockTests[], pairTotal: number): Scan {
  const whole = emptyScan(pairTotal);
  for (const { first, scan } of blocks) {
    if (!scan) throw new TypeError("Refits have no change tests.");
    for (const name of ["p", "best", "difference"] as const) whole[name].set(scan[name], first);
  }
  return whole;
}

/**
 * The evidence in people's scans. The published screening treats frames as
 * independent, so here every method gets the scores that have the person as their unit. Only the
 * lassos read `scans`.
 */
export function participantEvidence(
  scans: Scans,
  roster: Roster,
  blocks: BlockTests[],
  ordered: boolean,
): ChangeEvidence {
  const pairTotal = blocks[blocks.length - 1].end;
  const scores = gatherScores(blocks, roster.groups.length, pairTotal);
  return {
    matrices: () => meanMatrices(scans, roster),
    pooled: () => scores,
    screened: () => scores,
    scan: () => ({ contrasts: rosterContrasts(roster, ordered), scan: gatherScan(blocks, pairTotal) }),
  };
}
