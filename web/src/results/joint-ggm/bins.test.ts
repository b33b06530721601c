import * as fc from "fast-check";
import { expect, test } from "vitest";
import { countsIn, moveEdge, parseEdges } from "./bins.ts";

const EDGES = [8, 12, 14, 16, 18, 23];

test("an edge snaps to a tenth of a year, without binary dust", () => {
  expect(moveEdge(EDGES, 1, 12.1 + 0.2, [6, 24])).toEqual([8, 12.3, 14, 16, 18, 23]);
});

test("no series of drags makes edges cross or leave the axis", async () => {
  const drags = fc.array(fc.tuple(fc.nat(5), fc.double({ min: -50, max: 50, noNaN: true })));
  await fc.assert(
    fc.property(drags, (moves) => {
      const edges = moves.reduce((from, [index, to]) => moveEdge(from, index, to, [6, 24]), EDGES);
      expect(parseEdges(edges.join(", "))).toEqual(edges.map((edge) => edge + 0));
      expect(edges[0]).toBeGreaterThanOrEqual(6);
      expect(edges[5]).toBeLessThanOrEqual(24);
    }),
    { seed: 1 },
  );
});

test("an age on an edge counts in the bin above, even where float32 rounds it down", () => {
  expect(Math.fround(12.2)).toBeLessThan(12.2);
  expect(countsIn(Float32Array.of(7, 8, 12.2, 13, 14), [8, 12.2, 14])).toEqual([1, 2]);
});

test.each(["", "8", "8, 8", "12, 8", "8, twelve", "8, Infinity"])("%j is no list of edges", (text) => {
  expect(parseEdges(text)).toBeNull();
});
