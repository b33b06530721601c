import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { ATLAS_REGIONS } from "../../network/fragments.ts";
import type { Run } from "../../runs/run.ts";
import { Replicate } from "../shared/follow-up.tsx";
import { EdgeEffects } from "./edge-effects.tsx";
import { EDGE_EFFECT } from "./effect.ts";

const EDGE_MODEL = graphql(
  `
  query EdgeModel($id: ID!) {
    run(id: $id) { edgeModel { atlas { ...AtlasRegions } effects { ...EdgeEffectFields } } }
  }
`,
  [ATLAS_REGIONS, EDGE_EFFECT],
);

export function View({ run }: { run: Run }): ReactNode {
  return (
    <>
      <Loaded query={EDGE_MODEL} variables={{ id: run.id }} height={720}>
        {({ run: { edgeModel } }) =>
          edgeModel && (
            <EdgeEffects
              run={run}
              noun="Effect"
              regions={edgeModel.atlas.regions}
              effects={edgeModel.effects}
            />
          )
        }
      </Loaded>
      <Replicate run={run} />
    </>
  );
}
