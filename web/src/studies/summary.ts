import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";
import { counted } from "../design/format.ts";

export const STUDY_SUMMARY = graphql(`
  fragment StudySummary on Study {
    id name simulated
    atlas { name regionCount }
    counts { participants visits youngest oldest sites sc fc timeseries regional }
  }
`);

export type StudySummary = ResultOf<typeof STUDY_SUMMARY>;

export function describeAges({ counts: { youngest, oldest } }: StudySummary): string | null {
  return youngest === null ? null : [youngest, oldest].map((age) => age?.toFixed(1)).join("–");
}

export function describeStudy(study: StudySummary): string {
  const { counts, atlas } = study;
  return [
    counted(counts.participants, "person", "people"),
    counted(counts.visits, "visit"),
    describeAges(study) ? `ages ${describeAges(study)}` : "no ages",
    counts.sites.length > 0 && counted(counts.sites.length, "site"),
    counted(atlas.regionCount, "region"),
  ]
    .filter(Boolean)
    .join(" · ");
}
