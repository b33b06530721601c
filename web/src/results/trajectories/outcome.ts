import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { categoryColor, type Palette } from "../../design/palette.ts";
import { ESTIMATE } from "../shared/effect-map.ts";

export const OUTCOME = graphql(
  `
  query Trajectory($id: ID!, $name: String!) {
    run(id: $id) {
      trajectories {
        unit splitBy
        outcome(name: $name) {
          name partialR2 curvatureP shapeQ heightQ
          effect { ...EstimateFields }
          curves { group n age level { value low high } rate { value low high } }
          sources { within { estimate margin p } between { estimate margin p } differenceP }
          points { age value person group }
        }
      }
    }
  }
`,
  [ESTIMATE],
);

export type Shown = NonNullable<ResultOf<typeof OUTCOME>["run"]["trajectories"]>;
export type Curve = Shown["outcome"]["curves"][number];

export function curveColor(palette: Palette, curves: Curve[], at: number): string {
  return curves.length > 1 ? categoryColor(palette, at) : palette.accent;
}
