import * as fc from "fast-check";
import { expect, test } from "vitest";
import { countPassing, edgeRows, graphFromTriangle, thresholdKeeping } from "./graph.ts";

const regionsNamed = (...labels: string[]) =>
  labels.map((label) => ({ label, x: null, y: null, z: null, hemisphere: null, network: null }));
const four = regionsNamed("a", "b", "c", "d");

test("a triangle is read row by row, and its edges are ranked by absolute weight", () => {
  const graph = graphFromTriangle(four, [0.1, 0, -0.7, Number.NaN, 0.3, 0.2]);
  expect(edgeRows(graph)).toEqual([
    { source: "a", target: "d", weight: -0.7 },
    { source: "b", target: "d", weight: 0.3 },
    { source: "c", target: "d", weight: 0.2 },
    { source: "a", target: "b", weight: 0.1 },
  ]);
  expect([graph.matrix[1 * 4 + 2], graph.matrix[2 * 4 + 1]]).toEqual([Number.NaN, Number.NaN]);
});

test("a typed threshold keeps the edge that has exactly that weight, although it is stored as float32", () => {
  const graph = graphFromTriangle(four, [0.7, 0.69, 0, 0, 0, 0]);
  expect(countPassing(graph, 0.7)).toBe(1);
});

test("values for another atlas are refused rather than drawn on the wrong regions", () => {
  expect(() => graphFromTriangle(four, [1, 2, 3])).toThrow("3 values are not the pairs of 4 regions");
});

test("a threshold for some number of edges keeps them and only their ties", async () => {
  const weights = fc.array(
    fc.oneof(fc.integer({ min: -3, max: 3 }), fc.float({ min: -2, max: 2, noNaN: true })),
    { minLength: 6, maxLength: 6 },
  );
  await fc.assert(
    fc.property(weights, fc.integer({ min: 1, max: 7 }), (triangle, count) => {
      const graph = graphFromTriangle(four, triangle);
      const sizes = triangle
        .map(Math.abs)
        .filter(Boolean)
        .sort((a, b) => b - a);
      const expected = sizes.filter((size) => size >= (sizes[count - 1] ?? 0)).length;
      expect(countPassing(graph, thresholdKeeping(graph, count))).toBe(expected);
    }),
    { seed: 1 },
  );
});
