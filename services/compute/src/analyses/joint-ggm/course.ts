import { pairIndex } from "@commissure/science/connectome/triangle";
import { tOfNormalScore } from "@commissure/science/joint-ggm/scores/t-of-normal-score";
import { normalQuantile } from "@commissure/science/statistics/distributions";
import type { ChangeReport, GroupPairs, RegionPair, Report } from "./report.ts";

export interface CoursePoint {
  group: number;
  label: string;
  score: number;
  psi: number;
  partialCorrelation: number;
  lower: number | null;
  upper: number | null;
  significant: boolean;
  stability: number | null;
}

/** One pair over the groups. `source` comes before `target` in the atlas. */
export function courseOf(
  report: Report,
  groups: GroupPairs[],
  { source, target }: RegionPair,
): { points: CoursePoint[]; changes: ChangeReport[] } {
  const pair = pairIndex(report.regionCount, source, target);
  const points = groups.map(({ score, psi, partial, significant, refitCount }, k) => {
    const z = Math.atanh(partial[pair]);
    // Either way the interval excludes zero exactly where ψ is significant on its own.
    const df = report.groups[k].participantCount - 1;
    const ratio = (score: number): number =>
      report.input === "regional" ? score : tOfNormalScore(score, df);
    const margin = (ratio(normalQuantile(0.975)) * z) / ratio(psi[pair]);
    const known = report.lambda1 === null && margin > 0 && Number.isFinite(margin);
    return {
      group: k + 1,
      label: report.groups[k].label,
      score: score[pair],
      psi: psi[pair],
      partialCorrelation: partial[pair],
      lower: known ? Math.tanh(z - margin) : null,
      upper: known ? Math.tanh(z + margin) : null,
      significant: significant[pair] === 1,
      stability: report.refits ? refitCount[pair] / report.refits : null,
    };
  });
  const all = report.patterns.flatMap(({ changes }) => changes);
  return { points, changes: all.filter((change) => change.source === source && change.target === target) };
}
