import { expect, test } from "vitest";
import { createRandom } from "../../random/random.ts";
import { mean, standardDeviation } from "../../statistics/descriptive.ts";
import { expectClose } from "../../statistics/testing/expect-close.ts";
import peers from "../fixtures/peers.json" with { type: "json" };
import { requireOverlap } from "../roster.ts";
import { edgeAccuracy } from "../simulation/accuracy.ts";
import { plainRoster, simulateScans, simulateSeries } from "../simulation/cohorts.ts";
import { fitScans } from "../simulation/fit-scans.ts";
import { evolvingGraphs } from "../simulation/graphs.ts";
import { testBlock } from "./blocks.ts";
import { GroupRegression } from "./group-regression.ts";
import { autocorrelationTime, impliedFrames } from "./plan.ts";

const { regression } = peers;
const roster = plainRoster([9, 14, 20], 2);
const settings = { method: "default", regionCount: 30, ordered: true, level: 0.05, seed: 1 } as const;

function tests(covariates: typeof roster.covariates) {
  const contrasts = [
    [1, 0, 0],
    [-1, 0, 1],
  ];
  const { estimate, variance, df } = new GroupRegression({ ...roster, covariates }, contrasts).test(
    regression.values.map((value) => Float32Array.of(value)),
  );
  return { t: estimate.map((value, c) => value / Math.sqrt(variance[c])), df };
}

test("without covariates the tests are SciPy's one-sample and Welch tests", () => {
  expectClose(tests([]).t, regression.plainT, 4);
  expectClose(tests([]).df, regression.plainDf, 4);
});

test("with covariates they are statsmodels' HC2 tests", () => {
  const covariates = (["motion", "site"] as const).map((name) => ({ name, values: regression[name] }));
  expectClose(tests(covariates).t, regression.adjustedT, 4);
});

test("a covariate that the groups determine is refused", () => {
  const values = roster.groups.flatMap((people, k) => people.map(() => (k ? "old" : "young")));
  expect(() => requireOverlap({ ...roster, covariates: [{ name: "scanner", values }] })).toThrow(
    /do not overlap in "scanner"/,
  );
});

test("autocorrelated noise gives standard normal scores and no findings", () => {
  const empty = new Float64Array(435);
  const scans = simulateScans(new Array(60).fill(empty), 30, 100, createRandom(1));
  const fit = fitScans(scans, plainRoster([10, 20, 30], 30), settings);
  expect(standardDeviation(fit.psi.flatMap((group) => [...group]))).toBeCloseTo(1, 1);
  expect(fit.significant.some((flags) => flags.includes(1))).toBe(false);
  expect(fit.controlled).toEqual([]);
  // With lag-one correlation 0.5, 1 + 2·Σ 0.25^lag frames are worth one.
  expect(autocorrelationTime(simulateSeries(empty, 30, 2000, createRandom(2)), 30)).toBeCloseTo(5 / 3, 1);
  expect(impliedFrames(scans.correlations) / mean(scans.independentFrames)).toBeCloseTo(1, 0);
});

test("the change test keeps its tail where a small group meets a large one", () => {
  const random = createRandom(7);
  const length = 50_000;
  const partials = Array.from({ length: 108 }, () => new Float32Array(length).map(random.normal));
  const input = { partials, rosters: [plainRoster([100, 8], 2)], ordered: true };
  const [{ scan }] = testBlock(input, { first: 0, end: length });
  const share = (level: number) => mean(scan?.p.map((p) => Number(p <= level)) ?? []) / level;
  expect(share(0.001)).toBeLessThan(1.2);
  expect(share(0.05)).toBeGreaterThan(0.8);
});

test("a site effect looks like development until site is a covariate", () => {
  const random = createRandom(3);
  const [here, there] = evolvingGraphs("small-world", 30, 2, 0.2, random);
  const site = Array.from({ length: 120 }, (_, person) =>
    (person % 6 === 0) === person < 60 ? "here" : "there",
  );
  const scans = simulateScans(
    site.map((name) => (name === "here" ? here : there)),
    30,
    120,
    random,
  );
  const plain = plainRoster([60, 60], 30);
  expect(fitScans(scans, plain, settings).controlled.length).toBeGreaterThan(15);
  expect(
    fitScans(scans, { ...plain, covariates: [{ name: "site", values: site }] }, settings).controlled,
  ).toEqual([]);
});

test("scans recover their graphs", () => {
  const random = createRandom(4);
  const graphs = evolvingGraphs("small-world", 30, 3, 0.1, random);
  const scans = simulateScans(
    graphs.flatMap((graph) => new Array(20).fill(graph)),
    30,
    120,
    random,
  );
  const { fdr, power } = edgeAccuracy(fitScans(scans, plainRoster([20, 20, 20], 30), settings), graphs);
  expect(fdr).toBeLessThan(0.05);
  expect(power).toBeGreaterThan(0.95);
});

test("a large passing change in one small group is not taken for a lasting one", () => {
  const graphs = [0, 0, 1, 0, 0].map((on) => new Float64Array(435).fill(-0.6 * on, 0, 1));
  const scans = simulateScans(
    graphs.flatMap((graph) => new Array(10).fill(graph)),
    30,
    150,
    createRandom(5),
  );
  const { controlled } = fitScans(scans, plainRoster([10, 10, 10, 10, 10], 30), settings);
  expect(controlled[0]).toMatchObject({ pair: 0, differing: [2] });
});

test("intervals of strong edges cover the population's value, with a covariate that follows the groups", () => {
  const random = createRandom(6);
  const [graph] = evolvingGraphs("scale-free", 30, 1, 0, random);
  const scans = simulateScans(new Array(400).fill(graph), 30, 200, random);
  const motion = scans.correlations.map((_, person) => Math.floor(person / 20) / 10 + random.normal());
  const many = {
    ...plainRoster(new Array(20).fill(20), 30),
    covariates: [{ name: "motion", values: motion }],
  };
  const { effect, margin } = fitScans(scans, many, settings);
  const covered = [...graph.keys()].flatMap((pair) => {
    const centre = mean(effect.map((group) => group[pair]));
    return graph[pair]
      ? effect.map((group, k) => Number(Math.abs(group[pair] - centre) < margin[k][pair]))
      : [];
  });
  expect(Math.abs(mean(covered) - 0.955)).toBeLessThan(0.025);
});
