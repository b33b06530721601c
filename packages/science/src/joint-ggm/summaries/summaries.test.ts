import { expect, test } from "vitest";
import { pairIndex } from "../../connectome/triangle.ts";
import { hopSummary } from "../../network-measures/hops.ts";
import { shortestPaths } from "../../network-measures/paths.ts";
import { createRandom } from "../../random/random.ts";
import peers from "../fixtures/peers.json" with { type: "json" };
import { hypergeometricTail, moduleEnrichment, regionEnrichment } from "./enrichment.ts";
import { createLayout, graphOf } from "./layout.ts";
import { summariseNetworks } from "./networks.ts";

const pairs = (regionCount: number, ...edges: number[][]) =>
  edges.map(([i, j]) => pairIndex(regionCount, i, j));

test.each(peers.hypergeometric)(
  "the tail of %i hits in %i draws is SciPy's",
  (hits, draws, marked, total, tail) => {
    expect(hypergeometricTail(hits, draws, marked, total) / tail).toBeCloseTo(1, 7);
  },
);

test("a star's centre is the only hub, and its network is enriched", () => {
  const layout = createLayout(Array.from({ length: 60 }, (_, region) => Math.floor(region / 10)));
  const star = pairs(60, ...[1, 12, 13, 24, 25, 36, 47, 48, 59].map((leaf) => [0, leaf]));
  expect(regionEnrichment(layout, star).flatMap(({ q }, region) => (q <= 0.05 ? region : []))).toEqual([0]);
  const modules = moduleEnrichment(layout, star);
  expect(modules.map(({ edges }) => edges)).toEqual([9, 2, 2, 1, 2, 1]);
  expect(modules[0].expected).toBeCloseTo((9 * (45 + 500)) / 1770);
  expect(modules.map(({ q }) => q <= 0.05)).toEqual([true, false, false, false, false, false]);
});

test("random edges seldom have a hub", () => {
  const layout = createLayout(new Array(60).fill(-1));
  const random = createRandom(1);
  const runs = Array.from({ length: 200 }, () =>
    regionEnrichment(layout, random.shuffle([...layout.source.keys()]).slice(0, 80)),
  );
  expect(runs.filter((tests) => tests.some(({ q }) => q <= 0.05)).length).toBeLessThanOrEqual(10);
});

test("measures, matched measures, degrees and the common network of a case worked by hand", () => {
  const layout = createLayout([0, 0, 0, 1, -1]);
  const tailed = pairs(5, [0, 1], [2, 3], [1, 2], [0, 2]);
  const { groups, common } = summariseNetworks(layout, [tailed, pairs(5, [3, 4], [2, 3])]);
  expect(groups[0].measures).toEqual({
    edgeCount: 4,
    density: 0.4,
    meanClustering: expect.closeTo((1 + 1 + 1 / 3) / 5),
    transitivity: 0.6,
    pathLength: 8 / 6,
    efficiency: 0.5,
  });
  expect(groups[0].matched).toMatchObject({ edgeCount: 2, pathLength: 1, efficiency: 0.2, transitivity: 0 });
  expect(groups[0].degrees).toEqual({ within: [3, 0], touching: [4, 1] });
  expect(common).toEqual({ pairs: pairs(5, [2, 3]), degrees: { within: [0, 0], touching: [1, 1] } });
});

test.each([20, 45, 300])("breadth-first search agrees with all-pairs distances on %i edges", (count) => {
  const layout = createLayout(new Array(40).fill(-1));
  const graph = graphOf(
    layout,
    createRandom(count)
      .shuffle([...layout.source.keys()])
      .slice(0, count),
  );
  const { pathLength, efficiency } = shortestPaths(graph);
  expect(hopSummary(graph)).toEqual({
    pathLength: expect.closeTo(pathLength, 10),
    efficiency: expect.closeTo(efficiency, 10),
  });
});
