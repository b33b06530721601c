import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../random/random.ts";
import { sum } from "../../statistics/descriptive.ts";
import { normalTail } from "../../statistics/distributions.ts";
import { benjaminiHochberg } from "../../statistics/multiple-testing.ts";
import { expectClose } from "../../statistics/testing/expect-close.ts";
import { statusPosterior } from "./status-model.ts";
import { ChainSums, ExchangeableSums, type StatusPrior } from "./status-paths.ts";
import { posteriorThreshold, reaching, stepUpThreshold } from "./thresholds.ts";

/** Every path with its weight. `from` is the status that each group's follows from, or null for the start. */
function enumerate(ordered: boolean, groups: number, densities: Float64Array, prior: StatusPrior) {
  const switching = (from: number | null) =>
    from === null ? prior.start : from ? 1 - prior.vanish : prior.appear;
  const chance = (from: number | null, to: number) => (to ? switching(from) : 1 - switching(from));
  return [...prior.effects].flatMap((share, effect) =>
    [...new Array(2 ** (groups + Number(!ordered))).keys()].map((bits) => {
      const on = Array.from({ length: groups }, (_, k) => (bits >> k) & 1);
      const first = ordered ? on[0] : bits >> groups;
      const from = on.map((_, k) => (ordered ? (on[k - 1] ?? null) : first));
      const weight = on.reduce(
        (product, status, k) =>
          product * chance(from[k], status) * densities[status * (effect + 1) * groups + k],
        share * (ordered ? 1 : chance(null, first)),
      );
      return { on, from, first, weight };
    }),
  );
}

test.each([true, false])("the path sums equal those of listing every path (ordered: %s)", async (ordered) => {
  const property = fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(), (groups, seed) => {
    const { uniform } = createRandom(seed);
    const prior = {
      start: uniform(),
      appear: uniform(),
      vanish: uniform(),
      effects: Float64Array.of(0.3, 0.7),
    };
    const densities = new Float64Array(3 * groups).map(uniform);
    const sums = new (ordered ? ChainSums : ExchangeableSums)(groups, 2);
    sums.sum(densities, 0, prior);
    const paths = enumerate(ordered, groups, densities, prior);
    const total = (count: (path: (typeof paths)[number]) => number | boolean) =>
      sum(paths.map((path) => path.weight * Number(count(path))));
    const moves = (from: number, to?: number) =>
      total(
        (path) => path.on.filter((status, k) => path.from[k] === from && status === (to ?? status)).length,
      );
    expectClose(
      [
        sums.total,
        sums.silent,
        sums.steady,
        sums.started,
        sums.appeared,
        sums.couldAppear,
        sums.vanished,
        sums.couldVanish,
      ],
      [
        total(() => 1),
        total(({ on }) => !on.includes(1)),
        total(({ on }) => !on.includes(0)),
        total(({ first }) => first),
        moves(0, 1),
        moves(0),
        moves(1, 0),
        moves(1),
      ],
      12,
    );
    expectClose(
      sums.on,
      sums.on.map((_, k) => total(({ on }) => on[k])),
      12,
    );
    expectClose(
      sums.off,
      sums.off.map((_, k) => total(({ on }) => !on[k])),
      12,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

/** Noise, with 100 steady edges, after the given pairs' scores. */
function scoresWith(pairs: number[][], strength: number) {
  const random = createRandom(1);
  const psi = pairs[0].map((_, k) =>
    new Float64Array(2000).map((_, pair) => pairs[pair]?.[k] ?? random.normal() + (pair % 20 ? 0 : strength)),
  );
  return { psi, effect: psi, margin: psi, information: psi.map(() => 1000) };
}

test("an edge that weakens or reverses is still an edge, with its own sign", () => {
  const { scores } = statusPosterior(
    scoresWith(
      [
        [20, 20, 20, 20, 7],
        [15, 15, 15, -15, -15],
        [20, 20, 20, 20, 0],
      ],
      20,
    ),
    true,
  );
  expect(scores[4][0]).toBeGreaterThan(3);
  expect(scores.map((group) => Math.sign(group[1]) * Number(Math.abs(group[1]) > 3))).toEqual([
    1, 1, 1, -1, -1,
  ]);
  expect(Math.abs(scores[4][2])).toBeLessThan(0.1);
});

test.each([true, false])("huge scores in 64 groups stay finite (ordered: %s)", (ordered) => {
  const wild = Array.from({ length: 64 }, (_, k) => [300, 0, -40, 6][k % 4]);
  const lone = Array.from({ length: 64 }, (_, k) => (k ? 6 : 300));
  const { scores, changeScores } = statusPosterior(scoresWith([wild, lone], 6), ordered);
  expect([...scores, changeScores].every((group) => group.every(Number.isFinite))).toBe(true);
  expect(Math.min(scores[0][0], -scores[2][0], scores[0][1], scores[9][1])).toBeGreaterThan(3);
});

test("the order of unordered groups does not matter", () => {
  const scores = scoresWith([[5, 0, 5, 0]], 3);
  const swapped = { ...scores, psi: [1, 0, 2, 3].map((k) => scores.psi[k]) };
  expectClose(statusPosterior(swapped, false).scores[1], statusPosterior(scores, false).scores[0]);
});

test("certain edges do not carry an improbable one into the list", () => {
  const scores = Float64Array.of(...new Array(100).fill(50), -0.5, 0.2);
  expect(posteriorThreshold([scores], 0.05)).toBe(0.5);
  expect(posteriorThreshold([Float64Array.of(0.5, 1)], 0.05)).toBe(Number.POSITIVE_INFINITY);
});

test("the step-up threshold declares what Benjamini and Hochberg's q-values do", () => {
  const [z] = scoresWith([[0]], 3).psi;
  const q = benjaminiHochberg(z.map((score) => 2 * normalTail(Math.abs(score))));
  expect([...reaching(z, stepUpThreshold([z], 0.05))]).toEqual([...q].map((value) => Number(value <= 0.05)));
});
