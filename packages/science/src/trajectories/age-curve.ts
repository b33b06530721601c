import { addScaled, dot, residualise } from "../linalg/orthonormal.ts";
import { pick, quantile } from "../statistics/descriptive.ts";
import { designFromColumns } from "../statistics/design.ts";
import { splineBasis, splineColumns, splineKnots } from "../statistics/spline.ts";
import { type Band, simultaneousBand } from "./band.ts";
import { type Slope, slopeOf, testCoefficients } from "./inference.ts";
import { mixedModel } from "./mixed-model.ts";
import { type AgeSample, covariateColumns, namedColumns, nestedOn } from "./sample.ts";

export interface AgeEffect {
  n: number;
  df: number;
  /** That the outcome changes with age in any shape, and that the change is not a straight line. */
  p: number;
  curvatureP: number;
  /** The share of the variance left by the covariates that age explains. */
  partialR2: number;
  /** The average change from the 5th to the 95th percentile of age. */
  slope: Slope;
  residualSd: number;
}

export interface Curve {
  age: number[];
  level: Band;
  rate: Band;
}

export interface AgeFit {
  effect: AgeEffect;
  curve(): Curve;
  /** The outcome less the covariates' effects, for each of the model's rows. */
  adjusted(): Float64Array;
}

const CURVE_STEPS = 40;

/**
 * Prepares a natural spline of age on some of the sample's rows. The returned function fits an outcome given
 * for the whole sample, or gives null where age cannot be told from the covariates or nothing varies.
 */
export function ageModel(sample: AgeSample, rows: number[]): (outcome: ArrayLike<number>) => AgeFit | null {
  const age = pick(sample.age, rows);
  const knots = splineKnots(age, sample.df);
  const spline = namedColumns("age", splineColumns(knots, age));
  const design = designFromColumns(rows.length, [...covariateColumns(sample, rows), ...spline]);
  if (rows.length === 0 || design.dropped.some((column) => column.term === "age")) return () => null;
  const covariates = design.columns.slice(1, -spline.length).map((column) => column.values);
  const columns = [design.columns[0], ...spline].map((column) => column.values).concat(covariates);
  const fitOutcome = mixedModel(columns, nestedOn(sample, rows));
  const positions = spline.map((_, at) => at + 1);
  const [young, old] = [knots[0], knots[knots.length - 1]];
  const average = splineBasis(knots, old).map((value) => value / (old - young));

  return (outcome) => {
    const y = pick(outcome, rows);
    const fit = fitOutcome(y);
    if (!fit) return null;
    const ageCurve = new Float64Array(rows.length);
    for (const at of positions) addScaled(ageCurve, fit.coefficients[at], columns[at]);
    residualise(ageCurve, design.basis.slice(0, -spline.length));
    const explained = dot(ageCurve, ageCurve);
    return {
      effect: {
        n: rows.length,
        df: fit.df,
        p: testCoefficients(fit, positions),
        curvatureP: testCoefficients(fit, positions.slice(1)),
        partialR2: explained / (explained + (rows.length - columns.length) * fit.totalSd ** 2),
        slope: slopeOf(fit, [0, ...average]),
        residualSd: fit.totalSd,
      },
      curve(): Curve {
        const [first, last] = [quantile(age, 0), quantile(age, 1)];
        const grid = Array.from(
          { length: CURVE_STEPS + 1 },
          (_, step) => first + ((last - first) * step) / CURVE_STEPS,
        );
        return {
          age: grid,
          level: simultaneousBand(
            fit,
            grid.map((at) => [1, ...splineBasis(knots, at)]),
          ),
          rate: simultaneousBand(
            fit,
            grid.map((at) => [0, ...splineBasis(knots, at, true)]),
          ),
        };
      },
      adjusted(): Float64Array {
        const values = y.slice();
        for (const [at, column] of covariates.entries())
          addScaled(values, -fit.coefficients[1 + spline.length + at], column);
        return values;
      },
    };
  };
}
