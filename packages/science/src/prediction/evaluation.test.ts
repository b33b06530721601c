import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { mean, sum } from "../statistics/descriptive.ts";
import {
  type Contest,
  correctedResampledTest,
  crossValidatedTest,
  jackknifeTest,
  mcNemarTest,
} from "./comparison.ts";
import { calibrationCurve, errorByAge, meanRocCurve } from "./diagnostics.ts";
import fixture from "./fixtures/prediction.json" with { type: "json" };
import { firstIntegers, pick } from "./problem.ts";
import { METRICS, scoreFold } from "./scores.ts";
import { shuffleGroups } from "./shuffle.ts";
import { groupedFolds, holdOut } from "./splits.ts";
import { relativeError } from "./testing/relative-error.ts";

const everyone = firstIntegers(fixture.y.length);

function foldsOf(observed: number[], predicted: number[], count = 1) {
  const size = observed.length / count;
  return Array.from({ length: count }, (_, fold) => {
    const rows = firstIntegers(observed.length).slice(fold * size, (fold + 1) * size);
    return { repeat: 0, rows, observed: pick(observed, rows), predicted: pick(predicted, rows) };
  });
}

const numeric = (count: number) =>
  fixture.guesses.map((guess) => foldsOf(fixture.y, guess, count)) as Contest;
const binary = fixture.chances.map((chance) => foldsOf(fixture.label, chance)) as Contest;

test("scores match scikit-learn", () => {
  for (const metric of METRICS.numeric)
    expect(scoreFold(metric, numeric(1)[0][0])).toBeCloseTo(fixture.scores[metric], 10);
  for (const metric of METRICS.binary)
    expect(scoreFold(metric, binary[0][0])).toBeCloseTo(fixture.scores[metric], 10);
});

test("the tests match SciPy and statsmodels", () => {
  expect(correctedResampledTest("mae", numeric(5)).p).toBeCloseTo(fixture.correctedP, 10);
  expect(jackknifeTest("mae", numeric(1), everyone).p).toBeCloseTo(fixture.pairedP, 10);
  expect(mcNemarTest(binary, everyone).p).toBeCloseTo(fixture.mcNemarP, 10);
});

test("copies of a visit, or of a fold, add no certainty", () => {
  const thrice = (values: number[]) => values.flatMap((value) => [value, value, value]);
  const groups = Int32Array.from(thrice([...everyone]));
  const copied = (observed: number[], guesses: number[][]) =>
    guesses.map((guess) => foldsOf(thrice(observed), thrice(guess))) as Contest;
  expect(jackknifeTest("mae", copied(fixture.y, fixture.guesses), groups).p).toBeCloseTo(fixture.pairedP, 10);
  expect(mcNemarTest(copied(fixture.label, fixture.chances), groups).p).toBeCloseTo(fixture.mcNemarP, 10);
  const repeated = numeric(5).map((folds) => [
    ...folds,
    ...folds.map((fold) => ({ ...fold, repeat: 1 })),
  ]) as Contest;
  expect(correctedResampledTest("mae", repeated).p).toBeCloseTo(fixture.correctedP, 10);
});

test("folds that agree by chance are no surer than their people allow", () => {
  // Three folds of 33 + 33 people, with AUCs close to 0.55. Hanley and McNeil's error, 0.041, gives p = 0.23.
  const labels = Array.from({ length: 198 }, (_, row) => row % 2);
  const guesses = labels.map((label, row) => Math.floor((row % 66) / 2) + label * (row < 66 ? 1.5 : 2));
  const contest = [guesses, labels.map(() => 0)].map((guess) => foldsOf(labels, guess, 3)) as Contest;
  expect(correctedResampledTest("auc", contest).p).toBeLessThan(0.05);
  expect(crossValidatedTest("auc", contest, firstIntegers(198)).p).toBeCloseTo(0.2, 1);
});

test("between two equally useless models, each test holds its error rate", () => {
  const random = createRandom(1);
  const trials = Array.from({ length: 300 }, () => {
    const labels = Array.from(everyone, () => random.below(2));
    const guesses = [0, 1].map(() => labels.map(random.uniform));
    const [single, folded] = [1, 5].map(
      (count) => guesses.map((guess) => foldsOf(labels, guess, count)) as Contest,
    );
    return [
      correctedResampledTest("auc", folded),
      jackknifeTest("mae", single, everyone),
      mcNemarTest(folded, everyone),
    ];
  });
  for (const test of [0, 1, 2])
    expect(mean(trials.map((trial) => Number(trial[test].p <= 0.05)))).toBeLessThan(0.08);
});

test("the cubic matches NumPy, the ROC curve's area is the AUC, and age bands add up to the whole", () => {
  const [folds] = numeric(5);
  expect(relativeError(calibrationCurve(folds).y, fixture.cubic)).toBeLessThan(1e-10);
  const { x, y } = meanRocCurve(binary[0]);
  expect(sum(x.slice(1).map((rate, k) => ((rate - x[k]) * (y[k] + y[k + 1])) / 2))).toBeCloseTo(
    fixture.scores.auc,
    2,
  );
  const bands = errorByAge("numeric", folds, Float64Array.from(fixture.y));
  expect(bands).toHaveLength(5);
  expect(sum(bands.map(({ visits, error }) => visits * error)) / everyone.length).toBeCloseTo(
    fixture.scores.mae,
    10,
  );
});

const rosters = fc.array(fc.record({ person: fc.nat(25), site: fc.nat(1) }), {
  minLength: 1,
  maxLength: 60,
  size: "max",
});

test("no group is on both sides of a split, and folds test each visit once", async () => {
  await fc.assert(
    fc.property(rosters, (visits) => {
      const groups = Int32Array.from(visits, ({ person }) => person);
      const folds = groupedFolds(
        groups,
        4,
        createRandom(1),
        visits.map(({ site }) => site),
      );
      expect(Int32Array.from(folds.flatMap(({ test }) => [...test])).sort()).toEqual(
        firstIntegers(visits.length),
      );
      for (const { train, test } of [...folds, holdOut(groups, (row) => visits[row].site === 0)]) {
        expect(train.some((a) => test.some((b) => groups[a] === groups[b]))).toBe(false);
      }
    }),
    { seed: 1 },
  );
});

test("folds share out a rare class evenly", () => {
  const classes = Array.from(everyone, (row) => Number(row < 10));
  for (const { test } of groupedFolds(everyone, 5, createRandom(1), classes)) {
    expect([test.length, sum(pick(classes, test))]).toEqual([12, 2]);
  }
});

test("a shuffle is a permutation that keeps sites, and moves people and families whole", async () => {
  let moved = 0;
  await fc.assert(
    fc.property(rosters, (visits) => {
      const people = Int32Array.from(visits, ({ person }) => person);
      const kinship = {
        people,
        groups: people.map((person) => person >> 1),
        sites: Int32Array.from(visits, ({ site }) => site),
      };
      const donors = shuffleGroups(kinship, createRandom(1));
      moved += donors.filter((donor, row) => donor !== row).length;
      expect(donors.toSorted()).toEqual(firstIntegers(visits.length));
      expect(donors.map((donor) => kinship.sites[donor])).toEqual(kinship.sites);
      for (const labels of [kinship.people, kinship.groups]) {
        expect(new Set(Array.from(donors, (donor, row) => `${labels[row]} ${labels[donor]}`)).size).toBe(
          new Set(labels).size,
        );
      }
    }),
    { seed: 1 },
  );
  expect(moved).toBeGreaterThan(100);
});
