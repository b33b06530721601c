import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { sum } from "../statistics/descriptive.ts";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { integrateScores } from "./edges/integration.ts";
import { estimateEdges } from "./edges/methods.ts";
import { mixtureThreshold } from "./edges/mixture-test.ts";
import { reaching } from "./edges/thresholds.ts";
import { regionalEvidence } from "./regional.ts";
import type { RegionalMatrix } from "./scores/group-matrix.ts";
import { screenedScores, screenNeighbourhoods } from "./scores/screening.ts";
import { pooledSizes } from "./simulation/accuracy.ts";
import { plainRoster } from "./simulation/cohorts.ts";

const rows = (name: string) =>
  readFileSync(new URL(`fixtures/equsa/${name}.csv`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
const byGroup = (name: string) =>
  [2, 3, 4, 5].map((column) => Float64Array.from(rows(name), (row) => row[column]));

const values = [1, 2, 3, 4].flatMap((k) => rows(`group${k}`));
const evidence = regionalEvidence(values, plainRoster([100, 100, 100, 100], 40), true);
const matrices = evidence.matrices() as RegionalMatrix[];

describe("the published procedure against equSA", () => {
  const { psi } = screenedScores(
    matrices,
    rows("equsa-screening").map((row) => row[2]),
  );

  test("gives the same ψ scores from the same screening cuts", () => {
    for (const [k, expected] of byGroup("equsa-psi").entries()) expectClose(psi[k], expected, 9);
  });

  test.each([
    ["equsa-integrated", true],
    ["equsa-integrated-unordered", false],
  ])("gives the scores of %s", (name, ordered) => {
    const integrated = integrateScores(psi, { ordered, weights: [1, 1, 1, 1], seed: 1 });
    for (const [k, expected] of byGroup(name).entries()) expectClose(integrated[k], expected, 9);
  });

  test("screens and declares as many pairs as an independent deterministic implementation", () => {
    const kept = matrices.map((matrix) => screenNeighbourhoods(matrix, 40, 40).flat().length / 2);
    expect(kept).toEqual([14, 22, 11, 33]);
    const scores = byGroup("equsa-integrated");
    expect(sum(reaching(pooledSizes(scores), mixtureThreshold(scores, 0.05)))).toBe(153);
  });

  test("ends with nearly the same graphs", () => {
    const settings = { method: "published", regionCount: 40, ordered: true, level: 0.05, seed: 1 } as const;
    const ours = pooledSizes(estimateEdges(evidence, settings).significant);
    const theirs = pooledSizes(byGroup("equsa-adjacency"));
    const both = sum(ours.map((flag, at) => flag * theirs[at]));
    expect(both / (sum(ours) + sum(theirs) - both)).toBeCloseTo(0.968, 3);
  });
});

test("the mixture test declares next to nothing in noise", () => {
  const counts = [1, 2, 3, 4, 5, 6].map((seed) => {
    const noise = new Float64Array(20_000).map(createRandom(seed).normal);
    return sum(reaching(noise, mixtureThreshold([noise], 0.05)));
  });
  expect(sum(counts)).toBeLessThan(5);
});

test.each([true, false])("the sampler for many groups agrees with enumeration (ordered: %s)", (ordered) => {
  const random = createRandom(3);
  const psi = Array.from({ length: 11 }, (_, k) =>
    new Float64Array(40).map((_, pair) => random.normal() + (pair % 2 && k > pair % 11 ? 4 : 0)),
  );
  const options = { ordered, weights: psi.map((_, k) => 1 + k / 10), seed: 1 };
  const exact = integrateScores(psi, options, true).flatMap((group) => [...group]);
  const sampled = integrateScores(psi, options, false).flatMap((group) => [...group]);
  expect(Math.sqrt(sum(exact.map((value, at) => (value - sampled[at]) ** 2)) / exact.length)).toBeLessThan(
    0.15,
  );
});
