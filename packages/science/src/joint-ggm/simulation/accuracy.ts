import { rocAuc, sum } from "../../statistics/descriptive.ts";
import type { Change } from "../changes/change.ts";
import type { EdgeEstimate } from "../edges/methods.ts";

export interface Discoveries {
  found: number;
  /** The false share of what was found; zero if nothing was. */
  fdr: number;
  power: number;
}

/** The sizes of all groups' values, end to end. */
export function pooledSizes(groups: ArrayLike<number>[]): Float64Array {
  const all = new Float64Array(groups.length * groups[0].length);
  for (const [k, group] of groups.entries()) all.set(group, k * group.length);
  return all.map(Math.abs);
}

function discoveries(found: number, correct: number, real: number): Discoveries {
  return { found, fdr: found && 1 - correct / found, power: correct / real };
}

/** Over all pairs and groups together. */
export function edgeAccuracy(
  { scores, significant }: EdgeEstimate,
  graphs: Float64Array[],
): Discoveries & { auc: number } {
  const truth = pooledSizes(graphs).map(Math.sign);
  const declared = pooledSizes(significant);
  const correct = sum(declared.map((flag, at) => flag * truth[at]));
  return { auc: rocAuc(pooledSizes(scores), truth), ...discoveries(sum(declared), correct, sum(truth)) };
}

/** A pair has truly changed if it is an edge in some groups and not in others. */
export function changeAccuracy(changes: Pick<Change, "pair">[], graphs: Float64Array[]): Discoveries {
  const changed = graphs[0].map((first, pair) => Number(graphs.some((graph) => !graph[pair] !== !first)));
  return discoveries(changes.length, sum(changes.map(({ pair }) => changed[pair])), sum(changed));
}
