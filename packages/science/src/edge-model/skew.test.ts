import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { mean } from "../statistics/descriptive.ts";
import { tTwoSided } from "../statistics/distributions.ts";
import { benjaminiHochberg } from "../statistics/multiple-testing.ts";
import { fitEffects } from "./fit.ts";
import reference from "./fixtures/skew.json" with { type: "json" };
import { allowForSkew } from "./skew.ts";

const centred = (values) => Float64Array.from(values, (value: number) => value - mean(values));

test("p equals SciPy's Pearson III tail, at the skewness of all 40,320 orders", () => {
  for (const { p, expected } of reference.tails)
    expect(allowForSkew(p, centred(reference.x), centred(reference.y)) / expected).toBeCloseTo(1, 8);
});

test("p never falls, keeps its order, and is left alone where one column is symmetric", () => {
  const tail = fc.double({ min: -40, max: 0, noNaN: true }).map(Math.exp);
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 80 }), fc.nat(), tail, tail, (n, seed, first, second) => {
      const random = createRandom(seed);
      const [x, y] = [1, -1].map((sign) =>
        centred(Array.from({ length: n }, () => sign * Math.exp(random.normal()))),
      );
      const [low, high] = [first, second].sort((a, b) => a - b);
      expect(allowForSkew(low, x, y)).toBeGreaterThanOrEqual(low);
      expect(allowForSkew(low, x, y)).toBeLessThanOrEqual(allowForSkew(high, x, y) * (1 + 1e-9));
      expect(allowForSkew(low, centred([...x.keys()]), y)).toBe(low);
    }),
    { seed: 1, numRuns: 200 },
  );
});

/** Edges that are often absent, against a score on which most people are low. */
function skewedStudy(seed: number, slope: number) {
  const [n, width, random] = [60, 500, createRandom(seed)];
  const tested = Float64Array.from({ length: n }, () => Math.exp(random.normal()));
  const values = Float32Array.from(
    { length: n * width },
    (_, at) => Math.max(0, random.normal()) + slope * tested[Math.floor(at / width)],
  );
  return fitEffects({ values, width }, { tested, nuisance: [tested.map(random.normal)] });
}

const found = (p: Float64Array) => benjaminiHochberg(p).filter((q) => q <= 0.05).length;

test("on skewed noise the false discovery rate holds, where the plain t-test's does not", () => {
  const runs = Array.from({ length: 300 }, (_, seed) => skewedStudy(seed, 0));
  const plain = runs.map(({ estimate, se, df }) =>
    estimate.map((value, at) => tTwoSided(value / se[at], df[at])),
  );
  expect(mean(plain.map((p) => Number(found(p) > 0)))).toBeGreaterThan(0.3);
  expect(mean(runs.map(({ p }) => Number(found(p) > 0)))).toBeLessThan(0.05);
});

test("a true effect of a skewed score is still found", () => {
  expect(found(skewedStudy(1, 0.3).p)).toBeGreaterThan(450);
});
