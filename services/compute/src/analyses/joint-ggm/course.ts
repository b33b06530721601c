import { pairIndex } from "@commissure/science/connectome/triangle";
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
  const points = groups.map(({ score, psi, partial, margin, significant, refitCount }, k) => {
    const z = Math.atanh(partial[pair]);
    const known = report.lambda1 === null;
    return {
      group: k + 1,
      label: report.groups[k].label,
      score: score[pair],
      psi: psi[pair],
      partialCorrelation: partial[pair],
      lower: known ? Math.tanh(z - margin[pair]) : null,
      upper: known ? Math.tanh(z + margin[pair]) : null,
      significant: significant[pair] === 1,
      stability: report.refits ? refitCount[pair] / report.refits : null,
    };
  });
  const all = report.patterns.flatMap(({ changes }) => changes);
  return { points, changes: all.filter((change) => change.source === source && change.target === target) };
}
