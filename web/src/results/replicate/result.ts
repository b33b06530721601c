import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { ATLAS_REGIONS } from "../../network/fragments.ts";
import { EFFECT_MAP } from "../shared/effect-map.ts";

export const REPLICATION = graphql(
  `
  query Replication($id: ID!) {
    run(id: $id) {
      replication {
        runId
        atlas { ...AtlasRegions }
        headlines { study headline }
        effects {
          name unit outcomeNames
          pooled { ...EffectColumns }
          studies { study original estimate }
          agreement { study correlation p findings sameSign replicated }
        }
        overlaps { study network originalEdges edges shared expected dice p }
        couplings { study network correlation p original replication }
      }
    }
  }
`,
  [ATLAS_REGIONS, EFFECT_MAP],
);

export type Replication = NonNullable<ResultOf<typeof REPLICATION>["run"]["replication"]>;
export type ReplicatedEffect = Replication["effects"][number];
