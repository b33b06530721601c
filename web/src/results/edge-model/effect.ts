import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import type { Region } from "../../network/graph.ts";
import { EFFECT_MAP, ESTIMATE } from "../shared/effect-map.ts";

export const EDGE_EFFECT = graphql(
  `
  fragment EdgeEffectFields on EdgeEffect {
    name unit
    map { ...EffectColumns }
    wholeBrain { ...EstimateFields }
    blocks { first second estimate low high p q significant positiveEdges negativeEdges }
    components { sign p edgeCount pairs }
  }
`,
  [EFFECT_MAP, ESTIMATE],
);

export type EdgeEffect = ResultOf<typeof EDGE_EFFECT>;

export interface EffectProps {
  effect: EdgeEffect;
  regions: Region[];
  alpha: number;
}

export function effectLabel({ name, unit }: { name: string; unit: string }): string {
  // A contrast names itself, as in "cases − controls".
  return `${name.includes(" − ") ? name : `Effect of ${name}`} (${unit})`;
}
