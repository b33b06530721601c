import type { AgeEffect } from "@commissure/science/trajectories/age-curve";
import { adjustByFamily, type EffectMap, flagsWhere } from "../../models/findings.ts";
import type { Layout } from "../../models/layout.ts";
import type { OutcomeFit } from "./fit.ts";

/** `estimate` is the average change per year, while `p` and `q` test for change of any shape. */
export interface AgeMap
  extends EffectMap,
    Record<"partialR2" | "curvatureP" | "shapeP" | "shapeQ" | "heightP" | "heightQ", Float64Array> {}

export interface OutcomeCurves extends Pick<OutcomeFit, "curves" | "sources"> {
  /** Its position in the layout. */
  outcome: number;
  name: string;
}

/** The artifact `curves`. The table `points` has a column for each of its outcomes, under the same name. */
export interface CurvesResult {
  title: string;
  unit: string;
  splitBy: string | null;
  outcomes: OutcomeCurves[];
}

export function ageMap(layout: Layout, fits: OutcomeFit[], unit: string, alpha: number): AgeMap {
  const field = (value: (effect: AgeEffect) => number): Float64Array =>
    Float64Array.from(fits, ({ effect }) => (effect ? value(effect) : Number.NaN));
  const [shapeP, heightP] = (["shapeP", "heightP"] as const).map((name) =>
    Float64Array.from(fits, ({ difference }) => difference?.[name] ?? Number.NaN),
  );
  const p = field((effect) => effect.p);
  const [[q], [shapeQ], [heightQ]] = [p, shapeP, heightP].map((values) => adjustByFamily(layout, [values]));
  return {
    name: "age",
    unit: `${unit} per year`,
    estimate: field(({ slope }) => slope.estimate),
    se: field(({ slope }) => slope.se),
    df: field(({ df }) => df),
    margin: field(({ slope }) => slope.margin),
    n: field(({ n }) => n),
    p,
    q,
    significant: flagsWhere(q, (value) => value <= alpha),
    partialR2: field(({ partialR2 }) => partialR2),
    curvatureP: field(({ curvatureP }) => curvatureP),
    shapeP,
    shapeQ,
    heightP,
    heightQ,
  };
}
