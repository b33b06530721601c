import type { Random } from "../random/random.ts";
import { groupRows } from "../statistics/design.ts";
import { firstIntegers } from "./problem.ts";

export interface Split {
  train: Int32Array;
  test: Int32Array;
}

/** Tests on the chosen rows, and trains on every row that shares no group with them. */
export function holdOut(groups: Int32Array, chosen: (row: number) => boolean): Split {
  const rows = firstIntegers(groups.length);
  const test = rows.filter(chosen);
  const tested = new Set(test.map((row) => groups[row]));
  return { train: rows.filter((row) => !tested.has(groups[row])), test };
}

/** Deals whole groups into folds of about equal size and, given `classes` of 0 and 1, of about equal mix. */
export function groupedFolds(
  groups: Int32Array,
  foldCount: number,
  random: Random,
  classes?: ArrayLike<number>,
): Split[] {
  const foldOf = new Int32Array(groups.length);
  const sizes = Array.from({ length: foldCount }, () => [0, 0]);
  for (const rows of random.shuffle(groupRows(groups)).sort((a, b) => b.length - a.length)) {
    const own = classes?.[rows[0]] ?? 0;
    const [emptiest] = [...sizes.keys()].sort(
      (a, b) => sizes[a][own] - sizes[b][own] || sizes[a][1 - own] - sizes[b][1 - own],
    );
    for (const row of rows) {
      foldOf[row] = emptiest;
      sizes[emptiest][classes?.[row] ?? 0]++;
    }
  }
  return sizes.map((_, fold) => holdOut(groups, (row) => foldOf[row] === fold));
}
