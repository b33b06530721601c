import { expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { correlateSeries } from "./correlation.ts";
import numpy from "./fixtures/connectome.json" with { type: "json" };
import { pairEnds } from "./triangle.ts";

const { regionCount } = numpy;

test("correlations equal NumPy's", () => {
  expect(correlateSeries(numpy.series, regionCount)).toEqual(Float32Array.from(numpy.fc));
});

test.each([
  ["is constant", () => 0.1],
  ["has a gap", (value, frame) => (frame === 7 ? Number.NaN : value)],
  ["has an infinite value", (value, frame) => (frame === 7 ? Infinity : value)],
])("a region that %s is missing, and the others are untouched", (_, spoil) => {
  const series = numpy.series.map((value, at) =>
    at % regionCount === 4 ? spoil(value, (at - 4) / regionCount) : value,
  );
  const { source, target } = pairEnds(regionCount);
  const expected = numpy.fc.map((r, pair) => (source[pair] === 4 || target[pair] === 4 ? Number.NaN : r));
  expect(correlateSeries(series, regionCount)).toEqual(Float32Array.from(expected));
});

test("two frames give no correlations", () => {
  expect([...correlateSeries([1, 2, 3, 5], 2)]).toEqual([Number.NaN]);
});

test("on noise, r has variance 1 / (frames − 1)", () => {
  const random = createRandom(1);
  const r = correlateSeries(Float32Array.from({ length: 101 * 90 }, random.normal), 90);
  expect((100 * r.reduce((sum, value) => sum + value ** 2, 0)) / r.length).toBeCloseTo(1, 1);
});
