import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pairEnds } from "../connectome/triangle.ts";
import { createRandom, type Random } from "../random/random.ts";
import { mean, standardDeviation, sum } from "../statistics/descriptive.ts";
import { tQuantile, tTwoSided } from "../statistics/distributions.ts";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { edgeOverlap } from "./edge-overlap.ts";
import reference from "./fixtures/meta.json" with { type: "json" };
import { mapAgreement } from "./map-agreement.ts";
import { excessSpread, type Pooled, poolEstimates } from "./meta-analysis.ts";

const rejections = (runs: number, p: (random: Random) => number) =>
  mean(Array.from({ length: runs }, (_, seed) => Number(p(createRandom(seed)) <= 0.05)));

test.each(reference)("pooling $estimates.length estimates matches statsmodels and SciPy", (expected) => {
  const pooled = poolEstimates([...expected.estimates, { estimate: Number.NaN, se: Number.NaN }]) as Pooled;
  for (const field of ["estimate", "se", "tau", "heterogeneityP", "i2"] as const) {
    expectClose(pooled[field], expected[field], 6);
  }
  for (const field of ["margin", "p"] as const) expectClose(pooled[field] / expected[field], 1, 2);
  expectClose(excessSpread(expected.estimates), expected.excessSpread, 6);
  expect(pooled.predictionMargin).toSatisfy((margin) =>
    pooled.count > 2 ? margin >= pooled.margin : Number.isNaN(margin),
  );
});

test.each([0.02, 1, 5, 40])(
  "equally precise estimates that differ widely around %d get Student's test",
  (centre) => {
    const values = [-1, 0.4, 1.1, -0.3, 0.2, -0.4].map((value) => centre + value);
    const se = standardDeviation(values) / Math.sqrt(6);
    const pooled = poolEstimates(values.map((estimate) => ({ estimate, se: 1e-3 }))) as Pooled;
    expectClose(pooled.p / tTwoSided(centre / se, 5), 1, 2);
    expectClose(pooled.margin / se, tQuantile(0.975, 5), 2);
  },
);

test("the pooled interval ends where its test is at 5%", async () => {
  const scale = fc.integer({ min: -12, max: 12 }).map((power) => 1.5 ** power);
  const part = fc.record({
    estimate: fc.tuple(scale, fc.integer({ min: -3, max: 3 })).map(([a, b]) => a * b),
    se: scale,
  });
  await fc.assert(
    fc.property(fc.array(part, { minLength: 2, maxLength: 12 }), (parts) => {
      const { estimate, margin } = poolEstimates(parts) as Pooled;
      const moved = parts.map(({ se, ...own }) => ({ se, estimate: own.estimate - estimate + margin }));
      expect(poolEstimates(moved)?.p).toBeCloseTo(0.05, 3);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  { name: "no effect anywhere", tau: 0, errors: [0.1, 0.1, 0.2, 0.3, 0.5] },
  { name: "effects that differ around zero", tau: 0.3, errors: [0.15, 0.15, 0.2, 0.2, 0.25] },
  { name: "such effects in very unequal studies", tau: 0.3, errors: [0.1, 0.1, 0.2, 0.3, 0.5] },
  { name: "such effects and one dominant study", tau: 0.2, errors: [0.05, 0.3, 0.3, 0.3, 0.3] },
])("the pooled test holds its level with $name", ({ tau, errors }) => {
  const rate = rejections(4000, (random) => {
    const studies = errors.map((se) => ({ se, estimate: tau * random.normal() + se * random.normal() }));
    return (poolEstimates(studies) as Pooled).p;
  });
  expect(rate).toBeLessThan(0.055);
});

test("shared hubs alone are not overlap, and shared edges are", () => {
  const { source, target } = pairEnds(60);
  const aroundHubs = (random: Random) => {
    const odds = (region: number) => (region < 4 ? 4 : 0.15);
    const linked = Array.from(
      source,
      (from, pair) => random.uniform() > 1 / (1 + odds(from) * odds(target[pair])),
    );
    return {
      source: source.filter((_, pair) => linked[pair]),
      target: target.filter((_, pair) => linked[pair]),
    };
  };
  const chance = (random: Random) => edgeOverlap(60, aroundHubs(random), aroundHubs(random), 39, random).p;
  expect(rejections(300, chance)).toBeLessThan(0.08);
  const edges = aroundHubs(createRandom(1));
  expect(edgeOverlap(60, edges, edges, 99, createRandom(2))).toMatchObject({ dice: 1, p: 0.01 });
});

test("unrelated smooth maps agree no more often than they should, and related ones do", () => {
  const layout = createRandom(1);
  const places = Array.from({ length: 40 }, () => [0, 1, 2].map(() => 100 * layout.uniform()));
  const distance = (a: number, b: number) =>
    Math.hypot(...places[a].map((value, axis) => value - places[b][axis]));
  const smooth = (random: Random) => {
    const noise = places.map(random.normal);
    return places.map((_, a) => sum(noise.map((value, b) => value * Math.exp(-distance(a, b) / 25))));
  };
  expect(
    rejections(300, (random) => mapAgreement(smooth(random), smooth(random), distance, 99, random).p),
  ).toBeLessThan(0.09);
  const map = smooth(layout);
  expect(mapAgreement(map, map.with(0, Number.NaN), distance, 999, layout)).toEqual({
    correlation: 1,
    p: 0.001,
  });
  expect(mapAgreement(map, map, null, 999, layout).p).toBeNaN();
});
