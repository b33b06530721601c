import type { FlowStep, LevelCount, NumberSummary, Profile } from "@commissure/compute/cohorts/profile";
import { formatTable } from "../output.ts";

export interface Report {
  visitCount: number;
  participantCount: number;
  notes: string[];
  candidates: Profile;
  flow: FlowStep[];
  demographics: Profile[];
}

export const REPORT_FRAGMENTS = `
  fragment summary on NumberSummary { count mean sd min median max }
  fragment profile on Profile {
    name visitCount participantCount age { ...summary } motion { ...summary } sexes { value count } sites { value count }
  }
  fragment report on Selection {
    visitCount participantCount notes candidates { ...profile }
    flow { label remainingVisits remainingParticipants lost { ...profile } }
    demographics(groupBy: $groupBy) { ...profile }
  }`;

const SITES_SHOWN = 4;

function spread(summary: NumberSummary | null, digits: number): string {
  if (!summary) return "";
  const [mean, sd, min, max] = [summary.mean, summary.sd, summary.min, summary.max].map((value) =>
    value?.toFixed(digits),
  );
  return sd ? `${mean} ± ${sd} (${min} to ${max})` : `${mean}`;
}

function counts(levels: LevelCount[]): string {
  const shown = levels.toSorted((a, b) => b.count - a.count).slice(0, SITES_SHOWN);
  return [
    ...shown.map(({ value, count }) => `${value ?? "unknown"} ${count}`),
    ...(levels.length > shown.length ? ["…"] : []),
  ].join(", ");
}

export function describeCohort({ candidates, flow, demographics, notes }: Report): string {
  const steps = formatTable(
    ["step", "visits", "people", "lost", "their age", "their sex", "their sites"],
    [
      ["Everyone", candidates.visitCount, candidates.participantCount, "", "", "", ""],
      ...flow.map(({ label, remainingVisits, remainingParticipants, lost }) => [
        label,
        remainingVisits,
        remainingParticipants,
        lost.visitCount,
        spread(lost.age, 1),
        counts(lost.sexes),
        counts(lost.sites),
      ]),
    ],
  );
  const groups = formatTable(
    ["group", "visits", "people", "age", "sex", "motion (mm)"],
    demographics.map((group) => [
      group.name,
      group.visitCount,
      group.participantCount,
      spread(group.age, 1),
      counts(group.sexes),
      spread(group.motion, 2),
    ]),
  );
  return [steps, groups, ...notes].join("\n\n");
}
