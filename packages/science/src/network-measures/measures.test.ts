import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { pathsWithBetweenness } from "./betweenness.ts";
import { clustering } from "./clustering.ts";
import reference from "./fixtures/measures.json" with { type: "json" };
import { createGraph, density, strengths } from "./graph.ts";
import { findModules, modularity, participation } from "./modules.ts";
import { localEfficiency, shortestPaths } from "./paths.ts";
import { rewiredGraphs } from "./rewiring.ts";

const modules = Int32Array.from(reference.modules);
const size = modules.length;

describe.each(reference.cases)("a $name graph with an isolated node", (expected) => {
  const graph = createGraph(size, expected.edges);

  test("matches bctpy and NetworkX", () => {
    const paths = pathsWithBetweenness(graph);
    expectClose(density(graph), expected.density);
    expectClose(strengths(graph), expected.strength);
    expectClose(clustering(graph).clustering, expected.clustering);
    expectClose(clustering(graph).transitivity, expected.transitivity);
    expectClose(paths.pathLength, expected.pathLength);
    expectClose(paths.efficiency, expected.efficiency);
    expectClose(paths.betweenness, expected.betweenness);
    expectClose(shortestPaths(graph).pathLength, expected.pathLength, 6);
    expectClose(shortestPaths(graph).efficiency, expected.efficiency, 6);
    expectClose(localEfficiency(graph), expected.localEfficiency, 6);
    expectClose(participation(graph, modules), expected.participation);
    expectClose(modularity(graph, modules), expected.modularity);
  });

  test("finds modules as good as the best of twenty bctpy searches", () => {
    expect(findModules(graph, createRandom(1)).modularity).toBeGreaterThan(expected.bestModularity - 0.005);
  });

  test("scaling weights by 1,000 leaves clustering and betweenness unchanged", () => {
    const weight = expected.edges.weight.map((value) => 1000 * value);
    const scaled = createGraph(size, { ...expected.edges, weight });
    expectClose(clustering(scaled).clustering, expected.clustering);
    expectClose(pathsWithBetweenness(scaled).betweenness, expected.betweenness);
  });

  test("rewiring keeps degrees, makes no loop or double edge, and destroys the modules", () => {
    const { source, target } = rewiredGraphs(size, expected.edges, createRandom(1)).next().value;
    const rewired = createGraph(size, { source, target });
    expect(rewired.offsets).toEqual(graph.offsets);
    const links = Array.from(source).flatMap((a, edge) => [`${a} ${target[edge]}`, `${target[edge]} ${a}`]);
    expect(new Set(links).size).toBe(2 * source.length);
    expect(Math.abs(modularity(rewired, modules))).toBeLessThan(0.15);
  });
});

test("an isolated node keeps efficiency finite", () => {
  const paths = shortestPaths(createGraph(3, { source: [0], target: [1] }));
  expect(paths).toEqual({ pathLength: 1, efficiency: 1 / 3, nodalEfficiency: Float64Array.of(0.5, 0.5, 0) });
});

test("a chain of any length has its closed-form path length and betweenness", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 3, max: 140 }), fc.nat(), (n, seed) => {
      const order = createRandom(seed).shuffle(Array.from({ length: n }, (_, node) => node));
      const paths = pathsWithBetweenness(
        createGraph(n, { source: order.slice(1), target: order.slice(0, -1) }),
      );
      expectClose(paths.pathLength, (n + 1) / 3);
      expectClose(
        order.map((node) => paths.betweenness[node]),
        order.map((_, at) => (2 * at * (n - 1 - at)) / ((n - 1) * (n - 2))),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});
