import { mean, pick } from "../statistics/descriptive.ts";
import { type DesignColumn, levelsOf, type Variable } from "../statistics/design.ts";
import { type NestedCovariance, type Nesting, nestedCovariance } from "./nested-covariance.ts";

/** Everything about the visits except the outcome, with one complete value per visit. */
export interface AgeSample extends Nesting {
  age: Float64Array;
  covariates: Variable[];
  /** Of the age spline; 1 is a straight line. */
  df: number;
}

export function nestedOn({ person, family }: Nesting, rows: number[]): NestedCovariance {
  return nestedCovariance({
    person: Int32Array.from(rows, (row) => person[row]),
    family: Int32Array.from(rows, (row) => family[row]),
  });
}

export function namedColumns(term: string, columns: Float64Array[]): DesignColumn[] {
  return columns.map((values) => ({ name: term, term, values }));
}

/**
 * The covariates on some rows, each zero at the whole sample's average. Curves of different subgroups then
 * describe the same mix of sexes, sites and motion, as far as the subgroup has them.
 */
export function covariateColumns({ covariates }: AgeSample, rows: number[]): DesignColumn[] {
  const columns = covariates.flatMap((variable) => {
    if (!levelsOf(variable)) {
      const values = variable.values as ArrayLike<number>;
      const centre = mean(values);
      return [pick(values, rows).map((value) => value - centre)];
    }
    const labels = Array.from(variable.values, String);
    const present = new Set(rows.map((row) => labels[row]));
    const eligible = labels.filter((label) => present.has(label));
    return [...Map.groupBy(eligible, String)]
      .slice(1)
      .map(([level, { length }]) =>
        Float64Array.from(rows, (row) => Number(labels[row] === level) - length / eligible.length),
      );
  });
  return namedColumns("covariate", columns);
}
