import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { ATLAS_REGIONS } from "../../network/fragments.ts";

export const MEASURES = graphql(
  `
  query Measures($id: ID!) {
    run(id: $id) {
      measures {
        modality blocks
        atlas { ...AtlasRegions }
        measures { name description mean sd map sweep { density mean sd } }
      }
    }
  }
`,
  [ATLAS_REGIONS],
);

export type Measures = NonNullable<ResultOf<typeof MEASURES>["run"]["measures"]>;
