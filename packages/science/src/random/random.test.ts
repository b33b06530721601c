import { expect, test } from "vitest";
import { createRandom } from "./random.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("the same seed and stream repeat, and any other differs", () => {
  const first = (...key) => createRandom(...key).uniform();
  expect(first(1, 2)).toBe(first(1, 2));
  expect(new Set([first(1), first(1, 0), first(0, 1), first(1, 2), first(2, 1)]).size).toBe(5);
});

test("first draws of neighbouring seeds are uniform and uncorrelated", () => {
  const draws = Array.from({ length: 10_001 }, (_, seed) => createRandom(seed).uniform() - 0.5);
  expect(Math.abs(mean(draws))).toBeLessThan(0.01);
  expect(Math.abs(12 * mean(draws.slice(1).map((draw, i) => draw * draws[i])))).toBeLessThan(0.03);
});

test("normal draws have the normal's moments", () => {
  const random = createRandom(3);
  const draws = Array.from({ length: 100_000 }, () => random.normal());
  expect(mean(draws)).toBeCloseTo(0, 1);
  expect(mean(draws.map((x) => x ** 2))).toBeCloseTo(1, 1);
  expect(mean(draws.map((x) => x ** 4))).toBeCloseTo(3, 0);
});

test("every order is equally likely after a shuffle", () => {
  const chiSquares = Array.from({ length: 400 }, (_, seed) => {
    const random = createRandom(seed);
    const orders = Array.from({ length: 600 }, () => random.shuffle([0, 1, 2]).join(""));
    const counts = Object.values(Object.groupBy(orders, (order) => order)).map((seen) => seen.length);
    expect(counts).toHaveLength(6);
    return 6 * mean(counts.map((count) => (count - 100) ** 2 / 100));
  });
  // Five degrees of freedom; the mean's standard error is 0.16.
  expect(mean(chiSquares)).toBeCloseTo(5, 0);
});
