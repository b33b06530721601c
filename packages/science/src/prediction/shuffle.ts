import type { Random } from "../random/random.ts";
import { groupRows } from "../statistics/design.ts";

/** Who each row belongs to, and where it was scanned. A person's rows stand in the order of their visits. */
export interface Kinship {
  groups: Int32Array;
  people: Int32Array;
  sites: Int32Array;
}

/**
 * For each row, the row whose target it takes under the null. Whole families swap with families of the same
 * shape at the same sites, so the null keeps the likeness of relatives and of visits, and each site's targets.
 */
export function shuffleGroups({ groups, people, sites }: Kinship, random: Random): Int32Array {
  const families = groupRows(groups).map((rows) => {
    const members = [...Map.groupBy(rows, (row) => people[row]).values()]
      .map((visits) => ({ visits, shape: visits.map((row) => sites[row]).join() }))
      .sort((a, b) => Number(a.shape > b.shape) - Number(a.shape < b.shape));
    return {
      rows: members.flatMap(({ visits }) => visits),
      shape: members.map(({ shape }) => shape).join(";"),
    };
  });
  const donors = new Int32Array(groups.length);
  for (const alike of Map.groupBy(families, ({ shape }) => shape).values()) {
    const shuffled = random.shuffle([...alike]);
    for (const [position, { rows }] of alike.entries()) {
      for (const [visit, row] of rows.entries()) donors[row] = shuffled[position].rows[visit];
    }
  }
  return donors;
}
