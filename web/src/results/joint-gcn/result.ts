import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { ATLAS_REGIONS } from "../../network/fragments.ts";

export const PREDICTION = graphql(
  `
  query Prediction($id: ID!) {
    run(id: $id) {
      id
      jointGcn {
        recipe validation foldCount repeats
        target { name classes }
        atlas { ...AtlasRegions }
        models {
          name title baseline beaten
          scores { metric mean sd foldSd }
          comparisons { test metric difference p }
          cubicFit { x y }
          roc { x y }
          ageBands { from to visits error bias }
          lossCurves { repeat fold x y }
        }
        coupling {
          tested nullMaxima threshold gradientOriented
          agreement { folds halves shuffledHalves }
          relations { map reference correlation p }
          regions { weight beta sd statistic p significant bilateralWeight bilateralBeta descriptive gradient }
        }
      }
    }
  }
`,
  [ATLAS_REGIONS],
);

export type Prediction = NonNullable<ResultOf<typeof PREDICTION>["run"]["jointGcn"]> & { runId: string };
export type Model = Prediction["models"][number];
export type Target = Prediction["target"];
type Metric = Model["scores"][number]["metric"];

/** The target's unit as it follows a quantity's name. Only age has one that we know. */
export function inUnit({ name }: Target): string {
  return name === "age" ? " (years)" : "";
}

export function metricName(metric: Metric, target: Target): string {
  const names = {
    MAE: `MAE${inUnit(target)}`,
    R: "r",
    R2: "R²",
    AUC: "AUC",
    ACCURACY: "Accuracy",
    BALANCED_ACCURACY: "Balanced accuracy",
  };
  return names[metric];
}

export function pointsOf({ x, y }: { x: number[]; y: number[] }): [number, number][] {
  return x.map((value, i) => [value, y[i]]);
}
