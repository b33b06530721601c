import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choleskyInPlace, choleskyInverse } from "../linalg/cholesky.ts";
import { pearson, quantile, ranks, rocAuc, spearman, standardDeviation } from "./descriptive.ts";
import { buildDesign } from "./design.ts";
import { chiSquareTail, fTail, normalFromLogTail, normalLogTail, tLogTail } from "./distributions.ts";
import reference from "./fixtures/basics.json" with { type: "json" };
import { benjaminiHochberg, permutationP } from "./multiple-testing.ts";

describe("distributions", () => {
  test("tails match SciPy, far beyond underflow", () => {
    for (const [z, log] of reference.normal) expect(normalLogTail(z) / log).toBeCloseTo(1, 12);
    for (const [t, df, log] of reference.t) expect(tLogTail(t, df) / log).toBeCloseTo(1, 8);
    for (const [f, a, b, p] of reference.f) expect(fTail(f, a, b) / p).toBeCloseTo(1, 9);
    for (const [value, df, p] of reference.chiSquare) expect(chiSquareTail(value, df) / p).toBeCloseTo(1, 9);
  });

  test("the normal quantile inverts the log tail", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -3000, max: 20_000 }), (hundredths) => {
        expect(normalFromLogTail(normalLogTail(hundredths / 100))).toBeCloseTo(hundredths / 100, 9);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("descriptive statistics", () => {
  const { x, y } = reference;

  test("match SciPy on tied data", () => {
    expect(standardDeviation(x)).toBeCloseTo(reference.sd, 12);
    expect(quantile(x, 0.3)).toBeCloseTo(reference.quantile30, 12);
    expect([...ranks(x)]).toEqual(reference.ranks);
    expect(pearson(x, y)).toBeCloseTo(reference.pearson, 12);
    expect(spearman(x, y)).toBeCloseTo(reference.spearman, 12);
    expect(
      rocAuc(
        x,
        y.map((value) => value > 0),
      ),
    ).toBeCloseTo(reference.auc, 12);
  });

  test("a constant has no correlation, and a missing value no rank", () => {
    expect(pearson([0.1, 0.1, 0.1], [1, 2, 4])).toBeNaN();
    expect([...ranks([3, Number.NaN, 1])]).toEqual([2, Number.NaN, 1]);
  });
});

describe("multiple testing", () => {
  test("Benjamini–Hochberg matches statsmodels and ignores untested entries", () => {
    const adjusted = benjaminiHochberg([...reference.p, Number.NaN]);
    for (const [index, q] of reference.q.entries()) expect(adjusted[index]).toBeCloseTo(q, 12);
    expect(adjusted.at(-1)).toBeNaN();
  });

  test("a permutation p counts ties and is never zero", () => {
    expect(permutationP(2, [1, 2, 3])).toBe(3 / 4);
    expect(permutationP(9, [1, 2, 3])).toBe(1 / 4);
  });
});

test("a design codes categories and drops columns that add nothing", () => {
  const design = buildDesign(5, [
    { name: "site", values: ["b", "a", "c", "a", "c"] },
    { name: "scanner", values: ["x", "x", "y", "x", "y"] },
    { name: "dose", values: [0.1, 0.1, 0.1, 0.1, 0.1] },
    { name: "age", values: [8, 9, 12, 15, 11] },
  ]);
  expect(design.columns.map((column) => column.name)).toEqual(["intercept", "site[b]", "site[c]", "age"]);
  expect(design.dropped.map((column) => column.name)).toEqual(["scanner[y]", "dose"]);
});

test("Cholesky inverts a positive definite matrix and refuses a singular one", () => {
  const matrix = Float64Array.of(4, 2, 2, 3);
  expect(choleskyInPlace(matrix, 2)).toBe(true);
  expect([...choleskyInverse(matrix, 2)]).toEqual(
    [3 / 8, -1 / 4, -1 / 4, 1 / 2].map((v) => expect.closeTo(v, 12)),
  );
  expect(choleskyInPlace(Float64Array.of(1, 2, 2, 4), 2)).toBe(false);
});
