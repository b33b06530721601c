import type { ResultOf } from "gql.tada";
import { parseAsArrayOf, parseAsString, useQueryStates } from "nuqs";
import { graphql } from "../api/graphql.ts";
import { formatNumber } from "../design/format.ts";

const PROFILE = graphql(`
  fragment ProfileFacts on Profile {
    name visitCount participantCount
    age { mean sd min max }
    motion { mean sd min max }
    sexes { value count }
    sites { value count }
  }
`);

export const SELECTION = graphql(
  `
  fragment SelectionReport on Selection {
    visitCount participantCount notes columns
    candidates { visitCount participantCount }
    flow { label remainingVisits remainingParticipants lost { ...ProfileFacts } }
    demographics(groupBy: $groupBy) { ...ProfileFacts }
    distributions(columns: $columns) {
      column missingCandidates levelsLeftOut
      bars { label from to candidates kept }
    }
  }
`,
  [PROFILE],
);

export type Selection = ResultOf<typeof SELECTION>;
export type Distribution = Selection["distributions"][number];
export type Profile = ResultOf<typeof PROFILE>;

const VIEW = {
  groupBy: parseAsString.withDefault("study"),
  columns: parseAsArrayOf(parseAsString).withDefault(["age", "sex", "site", "motion"]),
};

/** Which columns the report groups by and draws. */
export function useSelectionView(): ReturnType<typeof useQueryStates<typeof VIEW>> {
  return useQueryStates(VIEW);
}

export function describeMean(summary: Profile["age"], decimals = 1): string {
  if (!summary) return "–";
  return [summary.mean, summary.sd].flatMap((value) => value?.toFixed(decimals) ?? []).join(" ± ");
}

export function describeRange(summary: Profile["age"], decimals = 1): string {
  return summary ? `${summary.min.toFixed(decimals)}–${summary.max.toFixed(decimals)}` : "–";
}

export function describeLevels(levels: Profile["sexes"]): string {
  if (levels.every(({ value }) => value === null)) return "–";
  return levels.map(({ value, count }) => `${value ?? "unknown"}: ${formatNumber(count)}`).join(", ");
}
