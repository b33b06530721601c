import { expect, test } from "vitest";
import { defineGroups } from "./grouping.ts";
import { patternScheme } from "./patterns.ts";
import { headlineOf } from "./prose.ts";
import type { Report } from "./report.ts";

const PAPER = ["consistent-development", "late-puberty", "temporal-change"];
const NEUTRAL = ["early-change", "late-change", "temporal-change"];

test.each([
  ["age", { bins: [8, 12, 14, 16, 18, 23] }, PAPER],
  ["age", { bins: [8, 15, 24] }, PAPER],
  ["age", { bins: [4, 18, 26, 40, 53, 86] }, NEUTRAL],
  ["age", { bins: [0, 1, 2, 3, 4, 5] }, NEUTRAL],
  ["score", { bins: [8, 12, 14, 16, 18, 23] }, NEUTRAL],
  ["diagnosis", {}, ["group-difference"]],
  ["stage", { ordered: true }, NEUTRAL],
  ["stage", { lateOnset: 4 }, PAPER],
])("groups by %s with %j show %j", (name, given: { lateOnset?: number }, expected) => {
  const grouping = defineGroups({ name, numeric: true, values: [1, 2, 3, 4, 5] }, given);
  const { patterns, classify } = patternScheme(grouping, given.lateOnset);
  expect(patterns).toEqual(expected);
  expect(classify({ pair: 0, differing: null, difference: 1, q: 0, probability: null })).toBe(expected[0]);
});

test("the headline says that studies differ in more than their people", () => {
  const groups = [1, 2].map(() => ({ edgeCount: 10, participantCount: 50 }));
  const headline = (groupBy: string) =>
    headlineOf({ groups, groupBy, patterns: [], fdr: 0.05 } as unknown as Report);
  expect(headline("study")).toMatch(/Scanner and preprocessing cannot be told from study/);
  expect(headline("age")).not.toMatch(/Scanner/);
});
