import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { sentenceCase } from "../../design/format.ts";
import { categoryColor, type Palette } from "../../design/palette.ts";
import { ESTIMATE } from "../shared/effect-map.ts";

export const OUTCOME = graphql(
  `
  query Trajectory($id: ID!, $name: String!) {
    run(id: $id) {
      trajectories {
        title unit splitBy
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

/** What an axis of the outcome, or of its rate of change, is called. */
export function quantityOf({ title, unit }: Pick<Shown, "title" | "unit">, which: "level" | "rate"): string {
  // A measure without a unit has its own name in the unit's place.
  const hasUnit = !sentenceCase(title).toLowerCase().includes(sentenceCase(unit).toLowerCase());
  if (which === "level") return hasUnit ? `${title} (${unit})` : title;
  return `${title} (${hasUnit ? unit : "change"} per year)`;
}
