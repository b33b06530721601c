import { createRandom } from "../random/random.ts";
import { type DesignColumn, termColumns, type Variable } from "../statistics/design.ts";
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
