import * as fc from "fast-check";
import { expect, test } from "vitest";
import { correlateSeries } from "../../connectome/correlation.ts";
import { pairCount, pairEnds, unpackTriangle } from "../../connectome/triangle.ts";
import { choleskyInPlace, choleskyInverse } from "../../linalg/cholesky.ts";
import { createRandom } from "../../random/random.ts";
import { sum } from "../../statistics/descriptive.ts";
import { expectClose } from "../../statistics/testing/expect-close.ts";
import peers from "../fixtures/scans.json" with { type: "json" };
import { psiScores } from "../scores/psi.ts";
import { edgeAccuracy } from "../simulation/accuracy.ts";
import { plainRoster } from "../simulation/cohorts.ts";
import { fitScans } from "../simulation/fit-scans.ts";
import { brainLikeGraph, simulateMixedCohort, simulateRestingState } from "../simulation/resting-state.ts";
import { personalPartials } from "./partials.ts";
import { pooledPrecision } from "./pooled-precision.ts";

const cases = fc.tuple(fc.integer({ min: 3, max: 20 }), fc.nat()).map(([p, seed]) => {
  const random = createRandom(seed);
  const regions = [...new Array(p).keys()];
  return {
    p,
    triangle: correlateSeries(new Float64Array(3 * p * p).map(random.normal), p),
    neighbourhoods: regions.map((i) =>
      random.shuffle(regions.filter((j) => j !== i)).slice(0, random.below(p)),
    ),
  };
});

test("with a scan's own inverse as the weights, any sets give its full partial correlations", async () => {
  const property = fc.property(cases, ({ p, triangle, neighbourhoods }) => {
    const factor = unpackTriangle(triangle, p, new Float64Array(p * p), 1);
    choleskyInPlace(factor, p);
    const precision = choleskyInverse(factor, p);
    const { source, target } = pairEnds(p);
    const expected = [...source].map((i, pair) => {
      const j = target[pair];
      return Math.atanh(-precision[i * p + j] / Math.sqrt(precision[i * p + i] * precision[j * p + j]));
    });
    expectClose(personalPartials({ neighbourhoods, precision }, [triangle])[0], expected, 2);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("without the cohort's weights, they are the partial correlations given the sets", async () => {
  const property = fc.property(cases, ({ p, triangle, neighbourhoods }) => {
    const precision = unpackTriangle(
      triangle.map(() => 0),
      p,
      new Float64Array(p * p),
      1,
    );
    const { effect } = psiScores([{ correlation: new Float64Array(triangle), size: 100 }], neighbourhoods);
    expectClose(personalPartials({ neighbourhoods, precision }, [triangle])[0], effect[0], 2);
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

test("both steps match NumPy's regressions on the series themselves", () => {
  const { mean, frames, neighbourhoods, correlations, partials } = peers;
  const { precision } = pooledPrecision(
    { correlation: Float64Array.from(mean), size: frames },
    neighbourhoods.length,
  );
  const found = personalPartials(
    { neighbourhoods, precision },
    correlations.map((triangle) => Float32Array.from(triangle)),
  );
  for (const [person, expected] of partials.entries()) expectClose(found[person], expected, 3);
});

test("a matrix that no series could give is refused", () => {
  const conditioning = {
    neighbourhoods: [[2], [2], [0]],
    precision: Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1),
  };
  expect(() => personalPartials(conditioning, [Float32Array.of(-0.9, 0.9, 0.9)])).toThrow(
    /not full correlation/,
  );
});

test.each([
  ["regions have more partners than a scan can be conditioned on", 0.45, 0.5, false],
  ["the global signal was regressed out", 0.1, 0.8, true],
])("edges keep their false discovery rate where %s", (_, density, positive, regressed) => {
  const random = createRandom(1);
  const regionCount = 70;
  const graph = brainLikeGraph(regionCount, density, positive, random);
  const scans = simulateRestingState(new Array(200).fill(graph), regionCount, regressed, random);
  const settings = { method: "default", regionCount, ordered: true, level: 0.05, seed: 1 } as const;
  const { fdr, power } = edgeAccuracy(fitScans(scans, plainRoster([100, 100], regionCount), settings), [
    graph,
    graph,
  ]);
  expect(fdr).toBeLessThan(0.05);
  expect(power).toBeGreaterThan(0.7);
});

/** Two groups from two sites, of which one regressed the global signal out of this share of the scans. */
function fitMixed(graph: Float64Array, regionCount: number, sizes: number[], regressed: number, seed = 1) {
  const { scans, site } = simulateMixedCohort(graph, regionCount, sum(sizes), regressed, createRandom(seed));
  const roster = { ...plainRoster(sizes, regionCount), covariates: [{ name: "site", values: site }] };
  return fitScans(scans, roster, { method: "default", regionCount, ordered: true, level: 0.05, seed: 1 });
}

test.each([
  { regions: 30, people: 100, regressed: 1 },
  { regions: 36, people: 100, regressed: 1 },
  { regions: 44, people: 100, regressed: 0.5 },
  { regions: 12, people: 100, regressed: 0 },
  { regions: 100, people: 7, regressed: 1 },
])(
  "band-passed noise has no findings: $regions regions, $people people a group, $regressed without global signal",
  ({ regions, people, regressed }) => {
    const fit = fitMixed(new Float64Array(pairCount(regions)), regions, [people, people], regressed);
    expect(fit.significant.map(sum)).toEqual([0, 0]);
    expect(fit.controlled).toEqual([]);
  },
);

test("edges keep their false discovery rate where only one site regressed the global signal out", () => {
  const graph = brainLikeGraph(60, 0.15, 0.8, createRandom(2));
  const { fdr, power } = edgeAccuracy(fitMixed(graph, 60, [150, 150], 0.65), [graph, graph]);
  expect(fdr).toBeLessThan(0.06);
  expect(power).toBeGreaterThan(0.9);
});

test.each([1, 0.3])(
  "a small atlas is refused where %d of the scans lack their global signal",
  (regressed) => {
    const graph = brainLikeGraph(17, 0.3, 0.8, createRandom(2));
    expect(() => fitMixed(graph, 17, [40, 40], regressed)).toThrow(/global signal.*17 regions/);
  },
);
