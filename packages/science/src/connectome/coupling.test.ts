import { expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { descriptiveCoupling } from "./coupling.ts";
import scipy from "./fixtures/connectome.json" with { type: "json" };
import { pairCount } from "./triangle.ts";

const { regionCount, sc, fc } = scipy;

test("coupling equals SciPy's Spearman correlation, ties included", () => {
  expect([...descriptiveCoupling(sc, fc, regionCount)]).toEqual(
    scipy.coupling.map((rho) => expect.closeTo(rho, 6)),
  );
});

test("a missing region has no coupling, and is no neighbour of the others", () => {
  const withoutFirst = (values, filler) =>
    values.map((value, pair) => (pair < regionCount - 1 ? filler : value));
  const coupling = descriptiveCoupling(sc, withoutFirst(fc, Number.NaN), regionCount);
  expect(coupling[0]).toBeNaN();
  expect(coupling.slice(1).every(Number.isFinite)).toBe(true);
  expect(coupling).toEqual(descriptiveCoupling(withoutFirst(sc, 0), fc, regionCount));
});

test("unrelated matrices have no coupling on average", () => {
  const random = createRandom(1);
  const noise = () => Float32Array.from({ length: pairCount(150) }, random.uniform);
  expect(descriptiveCoupling(noise(), noise(), 150).reduce((sum, rho) => sum + rho) / 150).toBeCloseTo(0, 1);
});
