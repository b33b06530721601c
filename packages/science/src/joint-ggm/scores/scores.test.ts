import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pairEnds, unpackTriangle } from "../../connectome/triangle.ts";
import { choleskyInPlace, choleskyInverse } from "../../linalg/cholesky.ts";
import { createRandom, type Random } from "../../random/random.ts";
import { standardDeviation } from "../../statistics/descriptive.ts";
import { normalFromLogTail, tLogTail, tQuantile } from "../../statistics/distributions.ts";
import { expectClose } from "../../statistics/testing/expect-close.ts";
import ranked from "../fixtures/ranked.json" with { type: "json" };
import { regionalEvidence } from "../regional.ts";
import { plainRoster } from "../simulation/cohorts.ts";
import { intervalWidth, normalScore } from "./normal-score.ts";
import { psiScores } from "./psi.ts";

const noise = (people: number, regions: number, random: Random) =>
  Array.from({ length: people }, () => new Float64Array(regions).map(random.normal));

test("a partial correlation is that of the inverted submatrix, for any neighbourhoods and number of groups", async () => {
  const property = fc.property(
    fc.integer({ min: 3, max: 12 }),
    fc.integer({ min: 1, max: 10 }),
    fc.nat(),
    (p, count, seed) => {
      const random = createRandom(seed);
      const groups = regionalEvidence(
        noise(30 * count, p, random),
        plainRoster(new Array(count).fill(30), p),
        true,
      ).matrices();
      const regions = [...new Array(p).keys()];
      const sets = regions.map((i) =>
        random.shuffle(regions.filter((j) => j !== i)).slice(0, random.below(p)),
      );
      const { psi } = psiScores(groups, sets);
      const square = unpackTriangle(groups[count - 1].correlation, p, new Float64Array(p * p), 1);
      const { source, target } = pairEnds(p);
      const expected = [...source].map((i, pair) => {
        const j = target[pair];
        const used = [...new Set([i, j, ...(sets[i].length < sets[j].length ? sets[i] : sets[j])])];
        const block = new Float64Array(used.flatMap((a) => used.map((b) => square[a * p + b])));
        choleskyInPlace(block, used.length);
        const inverse = choleskyInverse(block, used.length);
        return (
          Math.sqrt(30 - used.length - 1) *
          Math.atanh(-inverse[1] / Math.sqrt(inverse[0] * inverse[used.length + 1]))
        );
      });
      expectClose(psi[count - 1], expected);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([4, 8, 30, 500])("Hill's normal score has the tail of t with %i degrees of freedom", (df) => {
  for (const t of [0.1, 1, 3, 6, 12]) {
    expect(normalScore(-t, df)).toBeCloseTo(-normalFromLogTail(tLogTail(t, df)), df < 8 ? 2 : 3);
  }
  expect(intervalWidth(df) / tQuantile(0.975, df)).toBeCloseTo(1, 2);
});

test("without conditioning, ψ has the p that SciPy gives for the correlation of normal scores", () => {
  const { psi, conditioning } = regionalEvidence(ranked.values, plainRoster([24], 3), true).pooled();
  expect([...conditioning]).toEqual([0, 0, 0]);
  expectClose(psi[0], ranked.psi, 4);
});

test("ψ stays standard normal in noise when some people are noisier than others", () => {
  const random = createRandom(2);
  const values = noise(200, 80, random).map((row, person) =>
    row.map((value) => value * (person % 10 ? 1 : 3)),
  );
  const { psi } = regionalEvidence(values, plainRoster([200], 80), true).pooled();
  expect(standardDeviation(psi[0])).toBeCloseTo(1, 1);
});

test("ψ stays standard normal in noise once a covariate that drives every region is removed", () => {
  const random = createRandom(3);
  const site = Array.from({ length: 40 }, (_, person) => `site ${person % 8}`);
  const values = noise(40, 100, random).map((row, person) =>
    row.map((value, region) => value + ((person % 8) * (region % 5)) / 2),
  );
  const roster = { ...plainRoster([40], 100), covariates: [{ name: "site", values: site }] };
  expect(standardDeviation(regionalEvidence(values, roster, true).pooled().psi[0])).toBeCloseTo(1, 1);
});

test.each([
  ["a constant region", (row: Float64Array) => row.fill(2.5, 1, 2), /Region R2 does not vary/],
  ["a missing value", (row: Float64Array) => row.fill(Number.NaN, 0, 1), /Region R1 has missing values/],
  [
    "a duplicated region",
    (row: Float64Array) => row.fill(-2 * row[0], 2, 3),
    /R1 and R3 hold the same signal/,
  ],
  ["a sum of two regions", (row: Float64Array) => row.fill(row[0] + row[1], 2, 3), /exact combinations/],
])("%s is refused with its cause", (_, spoil, message) => {
  const values = noise(60, 5, createRandom(4)).map(spoil);
  expect(() => regionalEvidence(values, plainRoster([60], 5), true).pooled()).toThrow(message);
});

test("seven people are enough and six are not", () => {
  const values = noise(14, 30, createRandom(5));
  expect(
    regionalEvidence(values, plainRoster([7, 7], 30), true)
      .pooled()
      .psi[0].every(Number.isFinite),
  ).toBe(true);
  expect(() => regionalEvidence(values, plainRoster([7, 6], 30), true)).toThrow(/Group 2 has 6 people/);
});
