import * as fc from "fast-check";
import { expect, test } from "vitest";
import { strongestByDensity, strongestPerRegion } from "./thinning.ts";
import { pairCount, pairEnds } from "./triangle.ts";

const matrices = fc.integer({ min: 2, max: 9 }).chain((size) =>
  fc.record({
    size: fc.constant(size),
    values: fc.array(fc.constantFrom(Number.NaN, -3, 0, 1, 2, 3, 4), {
      minLength: pairCount(size),
      maxLength: pairCount(size),
    }),
  }),
);

const list = ({ source, target, weight }) =>
  Array.from(weight, (value, at) => [source[at], target[at], value]);
const positiveEdges = (size, values) =>
  list({ ...pairEnds(size), weight: values }).filter((edge) => edge[2] > 0);
const strongest = (edges, count) => edges.toSorted((a, b) => b[2] - a[2]).slice(0, count);

test("each region keeps its strongest positive edges", async () => {
  await fc.assert(
    fc.property(matrices, fc.integer({ min: 1, max: 10 }), ({ size, values }, count) => {
      const edges = positiveEdges(size, values);
      const bestOf = (region) =>
        strongest(
          edges.filter(([i, j]) => i === region || j === region),
          count,
        );
      const expected = edges.filter((edge) => [...bestOf(edge[0]), ...bestOf(edge[1])].includes(edge));
      expect(list(strongestPerRegion(values, size, count))).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test("a density keeps that share of the observed pairs, and never a weight that is not positive", async () => {
  await fc.assert(
    fc.property(matrices, fc.nat(20), ({ size, values }, twentieths) => {
      const edges = positiveEdges(size, values);
      const best = strongest(edges, Math.round((twentieths / 20) * values.filter(Number.isFinite).length));
      const thinned = strongestByDensity(Float32Array.from(values), size, twentieths / 20);
      expect(list(thinned)).toEqual(edges.filter((edge) => best.includes(edge)));
    }),
    { seed: 1 },
  );
});
