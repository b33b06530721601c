import { expect, test } from "vitest";
import { relativeError } from "../../prediction/testing/relative-error.ts";
import { createRandom } from "../../random/random.ts";
import { mean } from "../../statistics/descriptive.ts";
import fixture from "./fixtures/gradient.json" with { type: "json" };
import { orientGradient, principalGradient } from "./gradient.ts";
import { FAMILY_WISE_RATE, testAgainstNulls } from "./null.ts";
import { bilateralMean, partnersByLabel, partnersByPosition } from "./partners.ts";

test("the principal gradient matches NumPy, with transmodal regions positive whatever its first sign", () => {
  const gradient = principalGradient(fixture.fc, 44);
  const networks = fixture.gradient.map((_, region) =>
    region < 10 ? "Visual" : region > 30 ? "Default mode" : null,
  );
  for (const sign of [1, -1]) {
    const oriented = orientGradient(
      gradient.map((value) => sign * value),
      networks,
    );
    expect(relativeError(oriented.gradient, fixture.gradient)).toBeLessThan(1e-6);
  }
  expect(
    orientGradient(
      gradient,
      networks.map(() => null),
    ).oriented,
  ).toBe(false);
});

test("partners are found by their side in the label, or by mirrored position", () => {
  const labels = [
    "Precentral_L",
    "Precentral_R",
    "Vermis",
    "ctx-rh-insula",
    "ctx-lh-insula",
    "Left Pole",
    "Left Pole",
    "Rolandic",
  ];
  expect([...partnersByLabel(labels)]).toEqual([1, 0, -1, 4, 3, -1, -1, -1]);
  const partners = partnersByPosition([-40, 42, 50, 0, -90].map((x) => ({ x, y: 0, z: 0 })));
  expect([...partners]).toEqual([1, 0, -1, -1, -1]);
  expect([...bilateralMean(Float64Array.of(1, 3, 5, 7, 9), partners)].slice(0, 3)).toEqual([
    2,
    2,
    Number.NaN,
  ]);
});

test.each([18, 19, 39, 50])(
  "on noise, %i nulls let some region pass at the stated rate, and only above the threshold",
  (count) => {
    const random = createRandom(count);
    const map = () => Float64Array.from({ length: 10 }, random.uniform);
    const passed = Array.from({ length: 2000 }, () => {
      const observed = map();
      const { p, threshold } = testAgainstNulls(observed, Array.from({ length: count }, map));
      expect(Math.min(...p) <= FAMILY_WISE_RATE).toBe(Math.max(...observed) > threshold);
      return Number(Math.min(...p) <= FAMILY_WISE_RATE);
    });
    expect(Math.abs(mean(passed) - Math.floor((count + 1) / 20) / (count + 1))).toBeLessThan(0.015);
  },
);
