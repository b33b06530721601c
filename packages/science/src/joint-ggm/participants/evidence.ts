import { emptyScan, type Scan } from "../changes/scan.ts";
import type { ChangeEvidence } from "../fit.ts";
import type { Roster } from "../roster.ts";
import type { PsiScores } from "../scores/psi.ts";
import { type BlockTests, rosterContrasts } from "./blocks.ts";
import { meanMatrices, type Scans } from "./plan.ts";

function gatherScores(blocks: BlockTests[], groupCount: number, pairTotal: number): PsiScores {
  const scores: PsiScores = { psi: [], effect: [], margin: [], information: [] };
  for (let k = 0; k < groupCount; k++) {
    const psi = new Float64Array(pairTotal);
    const effect = new Float64Array(pairTotal);
    const margin = new Float64Array(pairTotal);
    let variance = 0;
    for (const { pairs, ...tests } of blocks) {
      for (let at = 0, from = k * pairs.length; at < pairs.length; at++, from++) {
        psi[pairs[at]] = tests.psi[from];
        effect[pairs[at]] = tests.effect[from];
        margin[pairs[at]] = tests.margin[from];
        variance += tests.variance[from];
      }
    }
    scores.psi.push(psi);
    scores.effect.push(effect);
    scores.margin.push(margin);
    scores.information.push(pairTotal / variance);
  }
  return scores;
}

function gatherScan(blocks: BlockTests[], pairTotal: number): Scan {
  const whole = emptyScan(pairTotal);
  for (const { pairs, scan } of blocks) {
    if (!scan) throw new TypeError("Refits have no change tests.");
    for (let at = 0; at < pairs.length; at++) {
      whole.p[pairs[at]] = scan.p[at];
      whole.best[pairs[at]] = scan.best[at];
      whole.difference[pairs[at]] = scan.difference[at];
    }
  }
  return whole;
}

/**
 * The evidence in people's scans. The published screening treats frames as
 * independent, so here every method gets the scores that have the person as their unit.
 */
export function participantEvidence(
  scans: Scans,
  roster: Roster,
  blocks: BlockTests[],
  ordered: boolean,
): ChangeEvidence {
  const pairTotal = scans.correlations[0].length;
  const scores = gatherScores(blocks, roster.groups.length, pairTotal);
  return {
    matrices: () => meanMatrices(scans, roster),
    pooled: () => scores,
    screened: () => scores,
    scan: () => ({ contrasts: rosterContrasts(roster, ordered), scan: gatherScan(blocks, pairTotal) }),
  };
}
