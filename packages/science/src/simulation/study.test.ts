import { expect, test } from "vitest";
import { correlateSeries } from "../connectome/correlation.ts";
import { descriptiveCoupling } from "../connectome/coupling.ts";
import { pairEnds, unpackTriangle } from "../connectome/triangle.ts";
import { choleskyInPlace, choleskyInverse } from "../linalg/cholesky.ts";
import { mean, pearson, rocAuc } from "../statistics/descriptive.ts";
import { shellRegions } from "./regions.ts";
import { simulateStudy } from "./study.ts";
import { PARTIAL_AGES } from "./truth.ts";

const SIZE = 50;
const regions = shellRegions(SIZE);
const study = simulateStudy({ regions, visitCount: 250, seed: 1 });
const { truth, visits } = study;
const sc = visits.map((_, index) => study.sc(index));
const fc = visits.map((_, index) => study.fc(index));
const ages = visits.map((visit) => visit.age);

const relationTo = (predictor, rows) =>
  Array.from(
    rows[0],
    (_, at) =>
      pearson(
        predictor,
        rows.map((row) => row[at]),
      ) || 0,
  );
const recovery = (scores, planted) =>
  rocAuc(
    scores,
    scores.map((_, at) => planted.includes(at)),
  );

test("a scan depends on the seed and its position alone, and the truth on neither", () => {
  const longer = simulateStudy({ regions, visitCount: 300, seed: 1 });
  const other = simulateStudy({ regions, visitCount: 300, seed: 2 });
  expect(longer.fc(17)).toEqual(fc[17]);
  expect(other.fc(17)).not.toEqual(fc[17]);
  expect(other.truth).toEqual(truth);
});

test("the planted pairs strengthen with age in SC and FC, and everyone has their tracts", () => {
  expect(recovery(relationTo(ages, fc), truth.strengthening)).toBeGreaterThan(0.99);
  expect(recovery(relationTo(ages, sc), truth.strengthening)).toBeGreaterThan(0.99);
  expect(sc.every((counts) => truth.strengthening.every((pair) => counts[pair] > 0))).toBe(true);
});

test("coupling rises with age in the planted regions", () => {
  const coupling = visits.map((_, index) => descriptiveCoupling(sc[index], fc[index], SIZE));
  expect(recovery(relationTo(ages, coupling), truth.coupling)).toBeGreaterThan(0.9);
});

test("controls have the higher FC in the planted pairs", () => {
  const control = visits.map((visit) => Number(visit.group === "control"));
  expect(recovery(relationTo(control, fc), truth.groupDifference)).toBeGreaterThan(0.99);
});

test.each([10, 13, 15, 17, 20])(
  "at age %i the series have the planted partial correlations, and no others",
  (age) => {
    const one = simulateStudy({
      regions,
      visitCount: 1,
      seed: 1,
      ageRange: [age, age + 0.5],
      frames: 10_000,
    });
    const matrix = unpackTriangle(
      correlateSeries(one.timeseries(0), SIZE),
      SIZE,
      new Float64Array(SIZE ** 2),
      1,
    );
    choleskyInPlace(matrix, SIZE);
    const precision = choleskyInverse(matrix, SIZE);
    const { source, target } = pairEnds(SIZE);
    const partial = (i, j) =>
      -precision[i * SIZE + j] / Math.sqrt(precision[i * SIZE + i] * precision[j * SIZE + j]);
    const found = [...source.keys()].filter((pair) => Math.abs(partial(source[pair], target[pair])) > 0.07);
    const planted = Object.entries(PARTIAL_AGES).flatMap(([name, [from, to]]) =>
      age >= from && age < to ? truth.partial[name] : [],
    );
    expect(found).toEqual(planted.toSorted((a, b) => a - b));
  },
);

test("a person's visits are more alike than strangers' are, and relatives share a site", () => {
  const later = [...visits.keys()].slice(1);
  const likeness = (chosen) => mean(later.filter(chosen).map((index) => pearson(fc[index], fc[index - 1])));
  expect(likeness((index) => visits[index].wave > 0)).toBeGreaterThan(
    likeness((index) => visits[index].wave === 0) + 0.05,
  );
  const families = Map.groupBy(visits, (visit) => visit.family);
  expect(families.size).toBeLessThan(new Set(visits.map((visit) => visit.person)).size);
  expect(
    [...families.values()].every((family) => family.every((visit) => visit.site === family[0].site)),
  ).toBe(true);
});

test.each([4, 7])("%i regions are enough", (count) => {
  const tiny = simulateStudy({ regions: shellRegions(count), visitCount: 1, seed: 1 });
  expect(
    [tiny.sc(0), tiny.fc(0), tiny.timeseries(0), tiny.regional(0)].every((values) =>
      values.every(Number.isFinite),
    ),
  ).toBe(true);
});
