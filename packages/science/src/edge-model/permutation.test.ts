import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pairCount, pairIndex } from "../connectome/triangle.ts";
import { createRandom, type Random } from "../random/random.ts";
import { mean } from "../statistics/descriptive.ts";
import { benjaminiHochberg } from "../statistics/multiple-testing.ts";
import { componentFinder } from "./components.ts";
import type { ContrastModel } from "./contrast.ts";
import { fitEffects } from "./fit.ts";
import { nullDistribution } from "./null-distribution.ts";
import { infer } from "./testing/inference.ts";

import { guardVariance } from "./variance-check.ts";

const REGIONS = 14;
const width = pairCount(REGIONS);
const column = (n: number, value: (row: number) => number) =>
  Float64Array.from({ length: n }, (_, row) => value(row));
const matrix = (n: number, value: (row: number, pair: number) => number) => ({
  values: Float32Array.from({ length: n * width }, (_, at) => value(Math.floor(at / width), at % width)),
  width,
});

test("each shuffle's maximum and largest component equal those of refitting permuted residuals", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 20, max: 70 }), fc.nat(), (n, seed) => {
      const random = createRandom(seed);
      const model = {
        tested: column(n, random.normal),
        nuisance: [column(n, random.normal), column(n, random.uniform)],
      };
      const { nulls, problem } = infer(matrix(n, random.normal), model, REGIONS, 19, 0.2);
      for (let shuffle = 0; shuffle < 19; shuffle++) {
        const order = createRandom(1, shuffle).shuffle(Array.from(model.tested.keys()));
        const { statistic } = fitEffects(
          matrix(n, (row, pair) => problem.scores[pair * n + order.indexOf(row)]),
          model,
        );
        expect(nulls.largestStatistic[shuffle]).toBeCloseTo(Math.max(...statistic.map(Math.abs)), 5);
        const components = [1, -1].flatMap((sign) =>
          componentFinder(REGIONS)(
            [...statistic.keys()].filter((pair) => sign * statistic[pair] >= problem.threshold),
          ),
        );
        expect(nulls.largestComponent[shuffle]).toBe(Math.max(0, ...components.map((pairs) => pairs.length)));
      }
      expect(nullDistribution(problem, 7, 12).largestStatistic).toEqual(nulls.largestStatistic.slice(7, 12));
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("adjacent opposite effects form separate components", () => {
  const random = createRandom(2);
  const age = column(80, random.normal);
  const rising = [1, 2, 3, 4].map((region) => pairIndex(REGIONS, 0, region));
  const falling = [5, 6, 7].map((region) => pairIndex(REGIONS, 0, region));
  const outcomes = matrix(
    80,
    (row, pair) =>
      random.normal() + age[row] * (Number(rising.includes(pair)) - Number(falling.includes(pair))),
  );
  const { components, p } = infer(outcomes, { tested: age, nuisance: [] }, REGIONS, 999, 0.001);
  expect(components.filter((found) => found.p < 0.05)).toMatchObject([
    { sign: 1, pairs: rising },
    { sign: -1, pairs: falling },
  ]);
  expect([...p.keys()].filter((pair) => p[pair] < 0.01)).toEqual([...rising, ...falling]);
});

const N = 90;
const everyone = Int32Array.from({ length: N }, (_, row) => row);
const scenarios: Record<string, (random: Random) => [ReturnType<typeof matrix>, ContrastModel]> = {
  "a strong covariate that is correlated with the tested column"(random) {
    const motion = column(N, random.normal);
    const tested = motion.map((value) => value + random.normal());
    return [matrix(N, (row) => 3 * motion[row] + random.normal()), { tested, nuisance: [motion] }];
  },
  "sites that differ in age and mean, with missing values"(random) {
    const site = column(N, (row) => Number(row < 30));
    const outcomes = matrix(N, (row, pair) =>
      pair < 30 && row % 4 === 0 ? Number.NaN : 2 * site[row] + random.normal(),
    );
    return [
      outcomes,
      { tested: site.map((at) => 2 * at + random.normal()), nuisance: [site], blocks: Int32Array.from(site) },
    ];
  },
  "a small group with three times the spread"(random) {
    const tested = column(N, (row) => Number(row < 18));
    const outcomes = matrix(N, (row) => (1 + 2 * tested[row]) * random.normal());
    return [outcomes, { tested, nuisance: [column(N, random.normal)], units: everyone }];
  },
  "a noisy site that has the widest range of ages"(random) {
    const site = column(N, (row) => Number(row < 40));
    const outcomes = matrix(N, (row) => (1 + site[row]) * random.normal());
    const tested = site.map((at) => (1 + 3 * at) * random.uniform());
    return [outcomes, guardVariance(outcomes, { tested, nuisance: [site], blocks: Int32Array.from(site) })];
  },
  "three alike visits for each person"(random) {
    const units = everyone.map((row) => row % 30);
    const person = matrix(30, random.normal).values;
    const [start, trait] = [column(30, random.normal), column(30, random.normal)];
    const outcomes = matrix(N, (row, pair) => 2 * person[units[row] * width + pair] + random.normal());
    return [
      outcomes,
      {
        tested: column(N, (row) => start[units[row]] + row / N),
        nuisance: [column(N, (row) => trait[units[row]])],
        units,
      },
    ];
  },
};

describe.each(Object.keys(scenarios))("on noise with %s", (name) => {
  test("every test holds its 5% error rate", () => {
    const runs = Array.from({ length: 400 }, (_, seed) =>
      infer(...scenarios[name](createRandom(seed)), REGIONS, 99, 0.05, seed),
    );
    const rate = (wrong: (run: (typeof runs)[number]) => boolean) =>
      mean(runs.map((run) => Number(wrong(run))));
    const perEdge = mean(runs.flatMap((run) => Array.from(run.effects.p, (p) => Number(p <= 0.05))));
    expect(Math.abs(perEdge - 0.05)).toBeLessThan(0.008);
    // 5% of 400 runs has a standard error of 1.1%.
    expect(rate((run) => benjaminiHochberg(run.effects.p).some((q) => q <= 0.05))).toBeLessThan(0.08);
    const familyWise = rate((run) => run.p.some((p) => p <= 0.05));
    expect(familyWise).toBeLessThan(0.08);
    // Flipping signs is conservative with so few units; permuting must not be.
    if (!runs[0].problem.model.units) expect(familyWise).toBeGreaterThan(0.02);
    expect(rate((run) => run.components.some(({ p }) => p <= 0.05))).toBeLessThan(0.08);
  });
});
