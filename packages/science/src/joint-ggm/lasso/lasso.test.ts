import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../random/random.ts";
import { sum } from "../../statistics/descriptive.ts";
import { expectClose } from "../../statistics/testing/expect-close.ts";
import peers from "../fixtures/peers.json" with { type: "json" };
import { shrink } from "./penalties.ts";
import { lassoPath, lowestAic, scorePath } from "./selection.ts";
import { JointLasso } from "./solver.ts";

const correlations = peers.correlations.map((triangle) => Float64Array.from(triangle));

test.each(["adjacent-fused", "group"] as const)(
  "the %s lasso gives GGLasso's solution and zeros",
  (penalty) => {
    const fit = new JointLasso(correlations, 11, penalty).solve({ lambda1: 0.08, lambda2: 0.05 }, 1e-9);
    expect(fit.converged).toBe(true);
    for (const [k, expected] of peers[penalty].entries()) {
      expectClose(fit.partials[k], expected, 7);
      expect([...fit.partials[k]].map(Boolean)).toEqual(expected.map(Boolean));
    }
  },
);

test("fusing all groups hard gives each the graphical lasso of their mean", () => {
  const pooled = correlations[0].map((_, pair) => sum(correlations.map((triangle) => triangle[pair])) / 4);
  const single = new JointLasso([pooled], 11, "group").solve({ lambda1: 0.08, lambda2: 0 }, 1e-9);
  const fused = new JointLasso(correlations, 11, "fused").solve({ lambda1: 0.08, lambda2: 5 }, 1e-9);
  for (const partials of fused.partials) expectClose(partials, single.partials[0], 7);
});

const SPREADS = {
  fused: (x: number[]) => sum(x.flatMap((a) => x.map((b) => Math.abs(a - b) / 2))),
  "adjacent-fused": (x: number[]) => sum(x.slice(1).map((a, k) => Math.abs(a - x[k]))),
  group: (x: number[]) => Math.hypot(...x),
};

test.each(["fused", "adjacent-fused", "group"] as const)(
  "no nearby point beats the %s proximal point",
  async (name) => {
    const property = fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(), (count, seed) => {
      const random = createRandom(seed);
      const start = new Float64Array(count).map(random.normal);
      const [sparsity, tie] = [random.uniform() / 2, random.uniform() ** 2];
      const cost = (point: Float64Array) =>
        sum(point.map((x, k) => (x - start[k]) ** 2 / 2 + sparsity * Math.abs(x))) +
        tie * SPREADS[name]([...point]);
      const best = start.slice();
      const { size, spread } = shrink(name, best, count, sparsity, tie);
      expectClose([size, spread], [sum(best.map(Math.abs)), SPREADS[name]([...best])]);
      for (let subset = 1; subset < 2 ** count; subset++) {
        for (const nudge of [-1e-4, 1e-4]) {
          if (cost(best.map((x, k) => x + nudge * ((subset >> k) & 1))) < cost(best) - 1e-12) return false;
        }
      }
      return true;
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  },
);

test("AIC is n·p per group for empty graphs, and prefers a penalty that keeps the real edges", () => {
  const groups = correlations.map((correlation) => ({ correlation, size: 40 }));
  const candidates = scorePath(lassoPath(groups, 11, "group", [1, 0.08], 0.05), groups);
  expect(candidates[0].aic).toBeCloseTo(4 * 40 * 11, 6);
  expect(lowestAic(candidates).lambda1).toBe(0.08);
});
