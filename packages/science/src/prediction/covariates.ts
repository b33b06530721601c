import { mean, standardDeviation } from "../statistics/descriptive.ts";

/** One value per scan; null is missing. */
export interface Covariate {
  name: string;
  categorical: boolean;
  values: (string | number | null)[];
}

/** One input of a model: a standardised number or, where `level` is set, a centred indicator. */
export interface CodedColumn {
  name: string;
  level: string | null;
  centre: number;
  scale: number;
}

/** Learns the coding from the training scans. A covariate that does not vary among them gets no column. */
export function fitCoding(covariates: Covariate[], train: Int32Array): CodedColumn[] {
  return covariates.flatMap(({ name, categorical, values }): CodedColumn[] => {
    const known = Array.from(train, (row) => values[row]).filter((value) => value !== null);
    const levels = Map.groupBy(known, String);
    if (levels.size < 2) return [];
    if (!categorical)
      return [
        { name, level: null, centre: mean(known as number[]), scale: standardDeviation(known as number[]) },
      ];
    return [...levels].map(([level, members]) => ({
      name,
      level,
      centre: members.length / known.length,
      scale: 1,
    }));
  });
}

/** A row for each scan. A missing value, or a level that training never saw, gets zeros: the training average. */
export function encodeCovariates(
  coding: CodedColumn[],
  covariates: Covariate[],
  count: number,
): Float32Array {
  const coded = new Float32Array(count * coding.length);
  for (const [column, { name, level, centre, scale }] of coding.entries()) {
    const levels = new Set(coding.filter((other) => other.name === name).map((other) => other.level));
    for (const [row, value] of covariates.find((covariate) => covariate.name === name)?.values.entries() ??
      []) {
      if (level === null ? typeof value !== "number" : value === null || !levels.has(String(value))) continue;
      coded[row * coding.length + column] =
        ((level === null ? Number(value) : Number(String(value) === level)) - centre) / scale;
    }
  }
  return coded;
}
