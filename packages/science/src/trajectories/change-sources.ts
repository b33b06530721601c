import { mean, pick } from "../statistics/descriptive.ts";
import { designFromColumns } from "../statistics/design.ts";
import { type Slope, slopeOf } from "./inference.ts";
import { mixedModel } from "./mixed-model.ts";
import { type AgeSample, covariateColumns, namedColumns, nestedOn } from "./sample.ts";

/** How people change from visit to visit, apart from how older people differ from younger ones. */
export interface ChangeSources {
  within: Slope;
  between: Slope;
  /** That the two slopes are equal; they differ under cohort or retest effects. */
  differenceP: number;
}

const FEWEST_RETURNING = 5;

/** Prepares the model on some of the sample's rows. The returned function gives null where too few came back. */
export function changeModel(
  sample: AgeSample,
  rows: number[],
): (outcome: ArrayLike<number>) => ChangeSources | null {
  const nested = nestedOn(sample, rows);
  const age = pick(sample.age, rows);
  const { people } = nested;
  if (people.filter((own) => own.some((row) => age[row] !== age[own[0]])).length < FEWEST_RETURNING)
    return () => null;
  const meanAge = new Float64Array(rows.length);
  for (const own of people) for (const row of own) meanAge[row] = mean(pick(age, own));
  const { columns, dropped } = designFromColumns(rows.length, [
    ...covariateColumns(sample, rows),
    ...namedColumns("age", [meanAge, age.map((value, row) => value - meanAge[row])]),
  ]);
  if (dropped.some((column) => column.term === "age")) return () => null;
  const fitOutcome = mixedModel(
    columns.map((column) => column.values),
    nested,
  );
  return (outcome) => {
    const fit = fitOutcome(pick(outcome, rows));
    if (!fit) return null;
    const slope = (...last: number[]): Slope => slopeOf(fit, [...columns.slice(2).map(() => 0), ...last]);
    return { between: slope(1, 0), within: slope(0, 1), differenceP: slope(1, -1).p };
  };
}
