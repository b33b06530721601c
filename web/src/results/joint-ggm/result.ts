import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { sentenceCase } from "../../design/format.ts";
import { ATLAS_REGIONS } from "../../network/fragments.ts";

const MEASURES = graphql(`
  fragment Measures on GgmMeasures { edgeCount density meanClustering transitivity pathLength efficiency }
`);

export const DEVELOPMENT = graphql(
  `
  query Development($id: ID!) {
    run(id: $id) {
      id
      jointGgm {
        groupBy ordered fdr refits groupingValues
        atlas { ...AtlasRegions }
        droppedRegions { label }
        groups {
          label lower upper participantCount
          measures { ...Measures }
          matchedMeasures { ...Measures }
          networkDegrees { network within touching }
        }
        commonNetwork { edgeCount source target retention { network within touching retainedWithin retainedTouching } }
        patterns {
          pattern tier edgeCount source target difference
          hubs { region { label network } edges expected p q }
          enrichment { network edges expected p q significant }
        }
      }
    }
  }
`,
  [ATLAS_REGIONS, MEASURES],
);

export type Development = NonNullable<ResultOf<typeof DEVELOPMENT>["run"]["jointGgm"]> & { runId: string };
export type Pattern = Development["patterns"][number];
export type Tier = Pattern["tier"];

/** Short enough for an axis: "8–12" for the bin from 8 to under 12. */
export function groupNames({ groups }: Development): string[] {
  return groups.map(({ label, lower, upper }) => (lower === null || lower < 0 ? label : `${lower}–${upper}`));
}

export function patternName({ pattern }: Pick<Pattern, "pattern">): string {
  return sentenceCase(pattern);
}

/** Which edges the measures, degrees and common network count. */
export function countedEdges({ refits }: Development): string {
  return refits > 0
    ? `Counted: the stable edges, which all ${refits} refits find.`
    : "Counted: the declared edges.";
}
