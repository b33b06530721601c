import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pairIndex } from "../connectome/triangle.ts";
import { createRandom } from "../random/random.ts";
import { mean, sum } from "../statistics/descriptive.ts";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { patternOf } from "./changes/change.ts";
import { changeContrasts } from "./changes/contrasts.ts";
import { controlledChanges } from "./changes/controlled.ts";
import { METHODS, type Method } from "./edges/methods.ts";
import { fitJointGgm } from "./fit.ts";
import { regionalEvidence } from "./regional.ts";
import { refitRoster } from "./roster.ts";
import { edgeAccuracy } from "./simulation/accuracy.ts";
import { plainRoster, simulateRegional } from "./simulation/cohorts.ts";
import { evolvingGraphs } from "./simulation/graphs.ts";

function fit(values: Float64Array[], sizes: number[], method: Method = "default", ordered = true) {
  const regionCount = values[0].length;
  const settings = {
    method,
    regionCount,
    ordered,
    level: 0.05,
    seed: 1,
    lambdas: { lambda1: 0.08, lambda2: 0.05 },
  };
  return fitJointGgm(regionalEvidence(values, plainRoster(sizes, regionCount), ordered), settings);
}

test("the default reaches its accuracy at the paper's size", () => {
  const sizes = [100, 100, 100, 100, 100];
  const runs = [1, 2, 3, 4, 5].map((seed) => {
    const random = createRandom(seed);
    const graphs = evolvingGraphs("scale-free", 264, 5, 0.05, random);
    return edgeAccuracy(fit(simulateRegional(graphs, sizes, 264, random), sizes), graphs);
  });
  expect(mean(runs.map(({ auc }) => auc))).toBeGreaterThan(0.982);
  expect(mean(runs.map(({ fdr }) => fdr))).toBeLessThan(0.05);
});

test.each([
  [[100, 100, 100, 100, 100], true],
  [[400, 60, 100, 200, 50], true],
  [[200, 20, 60, 40], false],
])("identical graphs in groups of %j seldom give an error-controlled change", (sizes, ordered) => {
  const erred = Array.from({ length: 200 }, (_, run) => {
    const random = createRandom(run);
    const values = simulateRegional(
      evolvingGraphs("scale-free", 30, sizes.length, 0, random),
      sizes,
      30,
      random,
    );
    const evidence = regionalEvidence(values, plainRoster(sizes, 30), ordered);
    const { scan, contrasts } = evidence.scan();
    return controlledChanges(evidence.pooled(), scan, contrasts, 0.05).length > 0;
  });
  expect(erred.filter(Boolean).length).toBeLessThanOrEqual(14);
});

test.each([[[50, 80, 30]], [[30]], [[20, 20]], [[8, 8, 8, 8, 8]]])(
  "pure noise in groups of %j seldom gives an edge",
  (sizes) => {
    const found = Array.from({ length: 100 }, (_, run) => {
      const values = simulateRegional(
        sizes.map(() => new Float64Array(780)),
        sizes,
        40,
        createRandom(run),
      );
      return fit(values, sizes).significant.some((flags) => flags.includes(1));
    });
    expect(found.filter(Boolean).length).toBeLessThanOrEqual(5);
  },
);

test.each([12, 60])("skew changes nothing in the default's findings, in groups of %i", (size) => {
  const [sizes, random] = [[size, size, size], createRandom(8)];
  const values = simulateRegional(evolvingGraphs("small-world", 30, 3, 0.3, random), sizes, 30, random);
  const skewed = values.map((row) => row.map((value, region) => (region % 2 ? Math.exp(value) : value ** 3)));
  expect(fit(skewed, sizes)).toEqual(fit(values, sizes));
  expect(fit(skewed, sizes, "published").psi).not.toEqual(fit(values, sizes, "published").psi);
});

test("planted courses get their patterns and signs in both tiers", () => {
  const courses = [
    [0, 1, 1, 1, 1],
    [1, 1, 1, 0, 0],
    [0, 0, 1, 0, 0],
    [1, 1, 1, 1, 1],
  ];
  const pairs = courses.map((_, at) => pairIndex(20, 2 * at, 2 * at + 1));
  const graphs = [0, 1, 2, 3, 4].map((k) => {
    const graph = new Float64Array(190);
    for (const [at, course] of courses.entries()) graph[pairs[at]] = -0.2 * course[k];
    return graph;
  });
  const sizes = new Array(5).fill(400);
  const { controlled, exploratory } = fit(simulateRegional(graphs, sizes, 20, createRandom(1)), sizes);
  for (const changes of [controlled, exploratory]) {
    const found = changes.toSorted((a, b) => a.pair - b.pair);
    expect(found.map((change) => [change.pair, patternOf(change, 5, true, 3), change.differing])).toEqual([
      [pairs[0], "consistent-development", [1, 2, 3, 4]],
      [pairs[1], "late-puberty", [3, 4]],
      [pairs[2], "temporal-change", [2]],
    ]);
    expectClose(
      found.map(({ difference }) => difference / Math.atanh(0.5)),
      [1, -1, 1],
      0,
    );
  }
});

test.each(METHODS)("%s finds a clear graph, in one group and in three", (method) => {
  for (const sizes of [[400], [300, 400, 300]]) {
    const random = createRandom(6);
    const graphs = evolvingGraphs("scale-free", 40, sizes.length, 0.05, random);
    const { auc, power } = edgeAccuracy(
      fit(simulateRegional(graphs, sizes, 40, random), sizes, method),
      graphs,
    );
    expect(auc).toBeGreaterThan(0.9);
    expect(power).toBeGreaterThan(0.8);
  }
});

test("the default does not depend on the regions' units", () => {
  const random = createRandom(7);
  const values = simulateRegional(evolvingGraphs("small-world", 20, 2, 0.1, random), [60, 90], 20, random);
  const rescaled = values.map((row) => row.map((value, region) => (value + region) * 10 ** (region - 10)));
  expectClose(fit(rescaled, [60, 90]).scores[1], fit(values, [60, 90]).scores[1], 6);
});

test("contrasts ignore a common level, and share out exactly the whole error rate", async () => {
  const sizes = fc.array(fc.integer({ min: 4, max: 900 }), { minLength: 2, maxLength: 20 });
  const property = fc.property(sizes, fc.boolean(), (information, ordered) => {
    const contrasts = changeContrasts(information, ordered);
    expect(sum(contrasts.map(({ share }) => share))).toBeCloseTo(1, 12);
    expect(Math.max(...contrasts.map(({ weights }) => Math.abs(sum(weights))))).toBeLessThan(1e-10);
  });
  await fc.assert(property, { seed: 1 });
});

test("ten refits leave out each person once", () => {
  const roster = plainRoster([23, 8], 3);
  const kept = Array.from({ length: 10 }, (_, refit) => refitRoster(roster, refit, 5).groups.flat()).flat();
  expect(roster.groups.flat().map((person) => kept.filter((other) => other === person).length)).toEqual(
    new Array(31).fill(9),
  );
});
