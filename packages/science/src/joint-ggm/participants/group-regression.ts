import { DataError } from "../../errors.ts";
import { multiply } from "../../kernels/product.ts";
import { choleskyInPlace, choleskySolve } from "../../linalg/cholesky.ts";
import { dot } from "../../linalg/orthonormal.ts";
import { sum } from "../../statistics/descriptive.ts";
import { groupDesign, type Roster } from "../roster.ts";

/** Each array holds one row of pairs per contrast. */
export interface ContrastTests {
  estimate: Float32Array;
  variance: Float32Array;
  df: Float32Array;
  /** The variance if all groups varied alike. */
  plainVariance: Float32Array;
  /** Per contrast, the degrees of freedom in that case. */
  plainDf: number[];
}

/**
 * Regresses each pair's values on the groups and covariates, and tests contrasts of the groups' levels with
 * HC2 errors and Satterthwaite's degrees of freedom. Without covariates these are Student's and Welch's tests.
 */
export class GroupRegression {
  private readonly people: number[];
  private readonly groupCount: number;
  private readonly contrastCount: number;
  private readonly termCount: number;
  /** Terms × people. */
  private readonly design: Float32Array;
  /** Turns values into the coefficients, then the contrasts. */
  private readonly estimator: Float32Array;
  /** Turns squared residuals into each contrast's variance, then each group's residual variance. */
  private readonly pooler: Float32Array;
  /** Per contrast and group, the group's part in the variance and in the variance of its estimate. */
  private readonly parts: Float64Array;
  private readonly partErrors: Float64Array;

  constructor(roster: Roster, contrasts: number[][]) {
    const { columns } = groupDesign(roster);
    const { groups } = roster;
    if (columns[0].length < columns.length + 2 * groups.length + 2) {
      throw new DataError(
        `${columns[0].length} people are too few for ${columns.length} group and covariate terms. Adjust for less.`,
      );
    }
    const terms = columns.length;
    const count = columns[0].length;
    this.people = groups.flat();
    this.groupCount = groups.length;
    this.contrastCount = contrasts.length;
    this.termCount = terms;
    this.design = new Float32Array(columns.flatMap((column) => [...column]));
    this.estimator = new Float32Array((terms + contrasts.length) * count);
    this.pooler = new Float32Array((contrasts.length + groups.length) * count);
    this.parts = new Float64Array(contrasts.length * groups.length);
    this.partErrors = new Float64Array(this.parts.length);
    const factor = new Float64Array(columns.flatMap((a) => columns.map((b) => dot(a, b))));
    choleskyInPlace(factor, terms, 0);
    for (let row = 0, k = 0; row < count; row++) {
      if (!columns[k][row]) k++;
      const own = Float64Array.from(columns, (column) => column[row]);
      const influence = choleskySolve(factor, terms, own.slice());
      const free = 1 - dot(own, influence);
      // The only person at a site has no residual to speak of.
      const inflate = free > 1e-8 ? 1 / free : 0;
      for (let term = 0; term < terms; term++) this.estimator[term * count + row] = influence[term];
      for (const [c, weights] of contrasts.entries()) {
        const weight = weights.reduce((total, value, group) => total + value * influence[group], 0);
        this.estimator[(terms + c) * count + row] = weight;
        this.pooler[c * count + row] = weight ** 2 * inflate;
        this.parts[c * groups.length + k] += weight ** 2;
        this.partErrors[c * groups.length + k] += weight ** 4 * inflate;
      }
      this.pooler[(contrasts.length + k) * count + row] = inflate / groups[k].length;
    }
  }

  /** `values` has one row of pairs for every person in the data. */
  test(values: Float32Array[]): ContrastTests {
    const { people, termCount, contrastCount, groupCount, parts, partErrors } = this;
    const [count, width] = [people.length, values[0].length];
    const work = new Float32Array(count * width);
    for (const [row, person] of people.entries()) work.set(values[person], row * width);
    const estimates = multiply(this.estimator, work, {
      rows: termCount + contrastCount,
      depth: count,
      columns: width,
    });
    const fitted = multiply(this.design, estimates, {
      rows: count,
      depth: termCount,
      columns: width,
      transposeLeft: true,
    });
    for (let at = 0; at < work.length; at++) {
      const residual = work[at] - fitted[at];
      work[at] = residual * residual;
    }
    const variances = multiply(this.pooler, work, {
      rows: contrastCount + groupCount,
      depth: count,
      columns: width,
    });
    const df = new Float32Array(contrastCount * width);
    const plainVariance = new Float32Array(df.length);
    for (let c = 0; c < contrastCount; c++) {
      for (let pair = 0; pair < width; pair++) {
        let variance = 0;
        let error = 0;
        let spreads = 0;
        let allParts = 0;
        for (let k = 0; k < groupCount; k++) {
          const spread = variances[(contrastCount + k) * width + pair];
          variance += spread * parts[c * groupCount + k];
          spreads += spread;
          allParts += parts[c * groupCount + k];
          error += spread * spread * partErrors[c * groupCount + k];
        }
        df[c * width + pair] = (variance * variance) / error;
        plainVariance[c * width + pair] = (allParts * spreads) / groupCount;
      }
    }
    const plainDf = Array.from({ length: contrastCount }, (_, c) => {
      const [first, end] = [c * groupCount, (c + 1) * groupCount];
      return sum(parts.subarray(first, end)) ** 2 / sum(partErrors.subarray(first, end));
    });
    return {
      estimate: estimates.subarray(termCount * width),
      variance: variances,
      df,
      plainVariance,
      plainDf,
    };
  }
}
