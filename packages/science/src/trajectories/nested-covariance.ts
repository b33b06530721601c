import { groupRows } from "../statistics/design.ts";

/** The person and the family behind each visit, as numbers. A person belongs to one family. */
export interface Nesting {
  person: Int32Array;
  family: Int32Array;
}

/** The variances of the random intercepts, relative to the residual variance. */
export interface VarianceRatios {
  person: number;
  family: number;
}

/**
 * With nested random intercepts, aᵀV⁻¹b is a weighted sum of a few cross-products, one for each shape of
 * person and family. Those are computed once, so trying other variances costs nothing per visit.
 */
export interface NestedCovariance {
  /** The rows of each person, and of each family. */
  people: number[][];
  families: number[][];
  hasRepeats: boolean;
  hasRelatives: boolean;
  /** A column's values, followed by their sums over people and families. */
  expand(column: Float64Array): Float64Array;
  crossProducts(a: Float64Array, b: Float64Array): Float64Array;
  weights(ratios: VarianceRatios): { weights: Float64Array; logDeterminant: number };
  /** Overwrites a column with V⁻¹ times it. */
  solve(column: Float64Array, ratios: VarianceRatios): Float64Array;
}

interface Term {
  /** Pairs of positions in an expanded column. */
  pairs: number[];
  weight(ratios: VarianceRatios): number;
}

export function nestedCovariance({ person, family }: Nesting): NestedCovariance {
  const people = groupRows(person);
  const families = [...Map.groupBy(people, (rows) => family[rows[0]]).values()];
  const hasRepeats = people.length < person.length;
  const hasRelatives = families.length < people.length;
  const sums: number[][] = [];
  const addSum = (rows: number[]): number => person.length + sums.push(rows) - 1;
  const terms: Term[] = [{ pairs: Array.from(person.keys()).flatMap((row) => [row, row]), weight: () => 1 }];
  const determinants: ((ratios: VarianceRatios) => number)[] = [];
  const damping = (visits: number, ratios: VarianceRatios): number => 1 / (1 + ratios.person * visits);

  for (const [visits, alike] of hasRepeats ? Map.groupBy(people, (rows) => rows.length) : []) {
    const pairs = alike.map(addSum).flatMap((at) => [at, at]);
    terms.push({ pairs, weight: (ratios) => -ratios.person * damping(visits, ratios) });
    determinants.push((ratios) => -alike.length * Math.log(damping(visits, ratios)));
  }
  const shapeOf = (members: number[][]): number[] => members.map((rows) => rows.length).sort((a, b) => a - b);
  for (const alike of hasRelatives
    ? Map.groupBy(families, (members) => shapeOf(members).join()).values()
    : []) {
    const shape = shapeOf(alike[0]);
    const sizes = [...new Set(shape)];
    const spread = (ratios: VarianceRatios): number => {
      let total = 1;
      for (const visits of shape) total += ratios.family * visits * damping(visits, ratios);
      return total;
    };
    const positions = alike.map((members) =>
      sizes.map((size) => addSum(members.filter((rows) => rows.length === size).flat())),
    );
    for (const [a, sizeA] of sizes.entries()) {
      for (const [b, sizeB] of sizes.entries()) {
        terms.push({
          pairs: positions.flatMap((own) => [own[a], own[b]]),
          weight: (ratios) =>
            (-ratios.family * damping(sizeA, ratios) * damping(sizeB, ratios)) / spread(ratios),
        });
      }
    }
    determinants.push((ratios) => alike.length * Math.log(spread(ratios)));
  }

  const personSizes = new Int32Array(person.length);
  for (const rows of people) for (const row of rows) personSizes[row] = rows.length;
  const familyRows = families.map((members) => members.flat());

  return {
    people,
    families: familyRows,
    hasRepeats,
    hasRelatives,
    expand(column): Float64Array {
      const expanded = new Float64Array(column.length + sums.length);
      expanded.set(column);
      for (let at = 0; at < sums.length; at++)
        for (const row of sums[at]) expanded[column.length + at] += column[row];
      return expanded;
    },
    crossProducts(a, b): Float64Array {
      const products = new Float64Array(terms.length);
      for (const [term, { pairs }] of terms.entries()) {
        let total = 0;
        for (let at = 0; at < pairs.length; at += 2) total += a[pairs[at]] * b[pairs[at + 1]];
        products[term] = total;
      }
      return products;
    },
    weights(ratios): { weights: Float64Array; logDeterminant: number } {
      const weights = new Float64Array(terms.length);
      for (let term = 0; term < terms.length; term++) weights[term] = terms[term].weight(ratios);
      return { weights, logDeterminant: determinants.reduce((total, part) => total + part(ratios), 0) };
    },
    solve(column, ratios): Float64Array {
      for (const rows of hasRepeats ? people : []) {
        let total = 0;
        for (const row of rows) total += column[row];
        for (const row of rows) column[row] -= ratios.person * damping(rows.length, ratios) * total;
      }
      for (const rows of hasRelatives ? familyRows : []) {
        let total = 0;
        let spread = 1;
        for (const row of rows) {
          total += column[row];
          spread += ratios.family * damping(personSizes[row], ratios);
        }
        for (const row of rows)
          column[row] -= (ratios.family * damping(personSizes[row], ratios) * total) / spread;
      }
      return column;
    },
  };
}
