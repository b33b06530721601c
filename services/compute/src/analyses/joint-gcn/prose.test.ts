import { expect, test } from "vitest";
import { headlineOf } from "./prose.ts";
import type { Report } from "./report.ts";

test.each([
  [0.004, /^Joint-GCN is worse than ridge regression/],
  [0.3, /^Joint-GCN does not beat ridge regression/],
])("a baseline that is ahead at p = %d", (p, verdict) => {
  const scores = (mean: number) => [{ metric: "auc", mean }];
  const comparisons = [{ metric: "auc", difference: -0.2, p }];
  const report = {
    models: [
      { name: "joint-gcn", baseline: false, scores: scores(0.55) },
      { name: "ridge", baseline: true, beaten: false, scores: scores(0.75), comparisons },
    ],
    target: { name: "sex", classes: ["female", "male"] },
    coupling: { threshold: Number.NaN },
  };
  expect(headlineOf(report as unknown as Report, false)).toMatch(verdict);
});
