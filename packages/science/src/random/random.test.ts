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
  const random = createRandom(4);
  const orders = Object.groupBy(
    Array.from({ length: 12_000 }, () => random.shuffle([0, 1, 2]).join("")),
    (order) => order,
  );
  expect(Object.keys(orders)).toHaveLength(6);
  for (const seen of Object.values(orders)) expect(Math.abs(seen.length - 2000)).toBeLessThan(150);
});
