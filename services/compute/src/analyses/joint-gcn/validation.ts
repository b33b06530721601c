import type { TargetKind } from "@commissure/science/prediction/problem";
import { groupedFolds, holdOut, type Split } from "@commissure/science/prediction/splits";
import { createRandom } from "@commissure/science/random/random";
import { RequestError } from "../../errors.ts";
import { type Frame, variableOf } from "../../models/frame.ts";
import { counted } from "../../models/wording.ts";
import type { Sample } from "../analysis.ts";
import type { Parameters } from "./parameters.ts";

export interface Fold extends Split {
  /** From 1. */
  repeat: number;
  /** Its number from 1, or the site or sample that it tests. */
  name: string;
}

interface Roster {
  frame: Frame;
  groups: Int32Array;
  kind: TargetKind;
  target: Float64Array;
}

const FEWEST_TO_TRAIN = 10;
const FEWEST_PER_FOLD = 3;

function splitsOf(
  repeat: number,
  { frame, groups, kind, target }: Roster,
  samples: Sample[],
  parameters: Parameters,
): (Split & { name: string })[] {
  if (parameters.validation === "sites") {
    const sites = Array.from(variableOf(frame, "site").values, String);
    const names = [...new Set(sites)].sort();
    if (names.length < 2)
      throw new RequestError(
        "Leaving out sites needs at least two. Import a site column, or use validation=folds.",
      );
    return names.map((name) => ({ name, ...holdOut(groups, (row) => sites[row] === name) }));
  }
  if (parameters.validation === "transfer") {
    if (samples.length !== 2)
      throw new RequestError(
        "validation=transfer needs two studies or cohorts: first the one to train on, then the one to test on.",
      );
    const tested = new Set(samples[1].visits.map(({ id }) => id));
    return [{ name: samples[1].name, ...holdOut(groups, (row) => tested.has(frame.visits[row].id)) }];
  }
  const units = new Set(groups).size;
  if (units < FEWEST_PER_FOLD * parameters.folds) {
    throw new RequestError(
      `${parameters.folds} folds need at least ${FEWEST_PER_FOLD * parameters.folds} unrelated people, and there are ${units}. Use fewer folds or more people.`,
    );
  }
  const folds = groupedFolds(
    groups,
    parameters.folds,
    createRandom(parameters.seed, repeat),
    kind === "binary" ? target : undefined,
  );
  return folds.map((split, index) => ({ name: String(index + 1), ...split }));
}

/** The folds of all repeats. They follow from the seed and the visits alone, so every model gets the same. */
export function planFolds(roster: Roster, samples: Sample[], parameters: Parameters): Fold[] {
  const folds = Array.from({ length: parameters.repeats }, (_, index) =>
    splitsOf(index + 1, roster, samples, parameters).map((split) => ({ ...split, repeat: index + 1 })),
  ).flat();
  const distinct = (values: ArrayLike<number>, rows: Int32Array): number =>
    new Set(Array.from(rows, (row) => values[row])).size;
  for (const { name, train, test } of folds) {
    if (test.length === 0)
      throw new RequestError(`"${name}" has no visit with SC, FC and the target to test on.`);
    const people = distinct(roster.groups, train);
    if (people < FEWEST_TO_TRAIN) {
      throw new RequestError(
        `Without the test fold "${name}" and its relatives, ${counted(people, "unrelated person", "unrelated people")} would be left to train on. At least ${FEWEST_TO_TRAIN} are needed.`,
      );
    }
    if (distinct(roster.target, train) < 2) {
      throw new RequestError(
        `Without the test fold "${name}", all visits have the same target, so nothing could be learned. Use other folds or more people.`,
      );
    }
  }
  if (folds.every(({ test }) => distinct(roster.target, test) < 2)) {
    throw new RequestError(
      "Within each test fold all visits have the same target, so no model could be scored. Use validation=folds.",
    );
  }
  return folds;
}
