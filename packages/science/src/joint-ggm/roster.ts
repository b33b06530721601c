import { DataError } from "../errors.ts";
import { extendBasis, orthonormalBasis } from "../linalg/orthonormal.ts";
import { createRandom } from "../random/random.ts";
import { mean } from "../statistics/descriptive.ts";
import { type DesignColumn, designFromColumns, termColumns, type Variable } from "../statistics/design.ts";
import type { Names } from "./scores/group-matrix.ts";

/** Who is in which group, and what to adjust for. People are numbered by their position in the data. */
export interface Roster {
  groups: number[][];
  /** With a value for every person in the data. */
  covariates: Variable[];
  names: Names;
}

/** The covariates' design columns for these people, in their order. */
export function covariateColumns(covariates: Variable[], people: number[]): DesignColumn[] {
  return covariates.flatMap((variable) =>
    termColumns([{ ...variable, values: people.map((person) => variable.values[person]) }]),
  );
}

/**
 * One column per group, then the covariates centred over everyone, so that a group's level is adjusted. A column
 * that the groups determine is left out, and its term is named in `confounded`.
 */
export function groupDesign({ groups, covariates }: Roster): {
  columns: Float64Array[];
  confounded: string[];
} {
  const groupOf = groups.flatMap((people, k) => people.map(() => k));
  const columns: Float64Array[] = groups.map((_, k) =>
    Float64Array.from(groupOf, (group) => Number(group === k)),
  );
  const basis = orthonormalBasis(columns);
  const confounded: string[] = [];
  const adjusted = designFromColumns(groupOf.length, covariateColumns(covariates, groups.flat())).columns;
  for (const { term, values } of adjusted.slice(1)) {
    const centre = mean(values);
    if (extendBasis(basis, values)) columns.push(values.map((value) => value - centre));
    else confounded.push(term);
  }
  return { columns, confounded };
}

export function requireOverlap(roster: Roster): void {
  const [term] = groupDesign(roster).confounded;
  if (term === undefined) return;
  throw new DataError(
    `The groups do not overlap in "${term}", so its effect cannot be told from theirs. Choose groups that share its values, or set covariates without it (or to none) and accept the confound.`,
  );
}

const FOLDS = 10;

/** The roster without a tenth of each group. Every ten refits leave out each person once. */
export function refitRoster(roster: Roster, refit: number, seed: number): Roster {
  const groups = roster.groups.map((people, k) =>
    createRandom(seed, Math.floor(refit / FOLDS), k)
      .shuffle([...people])
      .filter((_, place) => (place + k) % FOLDS !== refit % FOLDS),
  );
  return { ...roster, groups };
}
