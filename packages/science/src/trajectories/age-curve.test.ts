import { describe, expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { mean } from "../statistics/descriptive.ts";
import { splineColumns, splineKnots } from "../statistics/spline.ts";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { type AgeFit, ageModel } from "./age-curve.ts";
import { changeModel } from "./change-sources.ts";
import { differenceModel } from "./curve-difference.ts";
import reference from "./fixtures/curves.json" with { type: "json" };
import { covarianceOf } from "./inference.ts";
import { mixedModel } from "./mixed-model.ts";
import { type AgeSample, nestedOn } from "./sample.ts";
import { curveAlarms } from "./testing/null-curves.ts";

const rows = [...reference.age.keys()];
const sampleOf = (person: number[], family: number[]): AgeSample => ({
  age: Float64Array.from(reference.age),
  covariates: [{ name: "motion", values: reference.motion }],
  df: 3,
  person: Int32Array.from(person),
  family: Int32Array.from(family),
});
const samples = {
  independent: sampleOf(rows, rows),
  repeated: sampleOf(reference.person, reference.person),
  related: sampleOf(reference.person, reference.family),
};

describe("against statsmodels", () => {
  test.each(["independent", "repeated", "related"] as const)("a curve of %s visits matches", (name) => {
    const fit = ageModel(samples[name], rows)(reference.y) as AgeFit;
    expectClose(fit.curve().level.value, reference[name].level, 4);
    expectClose(fit.curve().rate.value, reference[name].rate, 4);
    expectClose(fit.effect.slope.estimate, reference[name].slope, 5);
    // statsmodels inverts the joint information of coefficients and variances, which differs slightly.
    expect(Math.abs(fit.effect.slope.se / reference[name].slopeSe - 1)).toBeLessThan(
      name === "independent" ? 1e-9 : 0.02,
    );
  });

  test.each(["independent", "repeated", "related"] as const)(
    "the robust errors of %s visits match",
    (name) => {
      const { age, covariates } = samples[name];
      const columns = [
        age.map(() => 1),
        Float64Array.from(covariates[0].values),
        ...splineColumns(splineKnots(age, 3), age),
      ];
      const fit = mixedModel(columns, nestedOn(samples[name], rows))(Float64Array.from(reference.y));
      expectClose(
        Math.sqrt(covarianceOf(fit.covariances[1], [0, 1], [0, 1])),
        reference[name].robustMotionSe,
        3,
      );
    },
  );

  test("the test of age and its size match", () => {
    const { effect } = ageModel(samples.independent, rows)(reference.y) as AgeFit;
    expectClose(effect.p / reference.independent.p, 1, 6);
    expectClose(effect.partialR2, reference.independent.partialR2);
  });

  test("change within and between people matches", () => {
    const sources = changeModel(samples.repeated, rows)(reference.y);
    expect(sources?.within.estimate).toBeCloseTo(reference.within, 5);
    expect(sources?.between.estimate).toBeCloseTo(reference.between, 5);
    expect(changeModel(samples.independent, rows)(reference.y)).toBeNull();
  });
});

describe("on noise with repeat visits and relatives", () => {
  const noise = Array.from({ length: 600 }, (_, seed) => {
    const random = createRandom(seed);
    const [person, family] = [rows.map(random.normal), rows.map(random.normal)];
    return rows.map((row) => family[reference.family[row]] + person[reference.person[row]] + random.normal());
  });
  // 5% of 600 has a standard error of 0.9%. Taking the larger of two errors is conservative with 35 families.
  const expectFivePercent = (wrong: boolean[]) =>
    expect(mean(wrong.map(Number))).toSatisfy((rate) => rate >= 0.01 && rate < 0.077);

  test("the test of age and both bands hold their error rate", () => {
    const fits = noise.map(ageModel(samples.related, rows)) as AgeFit[];
    expectFivePercent(fits.map(({ effect }) => effect.p < 0.05));
    const curves = fits.map((fit) => fit.curve());
    for (const band of ["level", "rate"] as const) {
      expectFivePercent(
        curves.map((curve) => curve[band].low.some((low, at) => low > 0 || curve[band].high[at] < 0)),
      );
    }
  });

  test("a noisy site with the widest range of ages does not inflate the test of age", () => {
    const noisy = (row: number) => reference.family[row] % 2 === 0;
    const age = Float64Array.from(reference.age, (years, row) =>
      noisy(row) ? years : 13 + (years - 13) / 4,
    );
    const covariates = [{ name: "site", values: rows.map((row) => String(noisy(row))) }];
    const model = ageModel({ ...samples.independent, age, covariates }, rows);
    const p = noise.map((_, seed) => {
      const random = createRandom(seed);
      return (model(rows.map((row) => (noisy(row) ? 2 : 1) * random.normal())) as AgeFit).effect.p;
    });
    expectFivePercent(p.map((value) => value < 0.05));
  });

  test("unequally variable groups differ no more often than they should", () => {
    const small = (row: number) => reference.family[row] % 3 === 0;
    const groups = [rows.filter(small), rows.filter((row) => !small(row))];
    const models = groups.map((own) => ageModel(samples.related, own));
    const differ = differenceModel(samples.related, groups);
    const tests = noise.map((values) => {
      const y = values.map((value, row) => (small(row) ? 3 * value : value));
      return differ(
        y,
        models.map((model) => (model(y) as AgeFit).effect.residualSd),
      );
    });
    expectFivePercent(tests.map(({ shapeP }) => shapeP < 0.05));
    expectFivePercent(tests.map(({ heightP }) => heightP < 0.05));
  });
});

test("with few families the cautious errors keep their power, and a band's finding has a small p", () => {
  const runs = Array.from({ length: 300 }, (_, seed) =>
    curveAlarms({ people: 70, visits: 2, siblings: true, trend: 0.12 }, createRandom(seed)),
  );
  // With known variances, the χ² test has a noncentrality of 7.3 and a power of 0.67.
  expect(mean(runs.map(({ age }) => Number(age)))).toBeGreaterThan(0.75 * 0.67);
  expect(mean(runs.map(({ age, rate }) => Number(rate && !age)))).toBeLessThan(0.02);
});

test("people's own rates of change do not pass for a change in everyone", () => {
  const runs = Array.from({ length: 400 }, (_, seed) =>
    curveAlarms({ people: 60, visits: 5, slopeSd: 0.5 }, createRandom(seed)),
  );
  for (const name of ["age", "rate", "within", "shape"])
    expect(mean(runs.map((run) => Number(run[name])))).toBeLessThan(0.085);
});

test("a bend that all share is no difference, though a small group is younger", () => {
  const random = createRandom(2);
  const everyone = Array.from({ length: 340 }, (_, row) => row);
  const groups = [everyone.slice(0, 300), everyone.slice(300)];
  const alarms = Array.from({ length: 200 }, () => {
    const age = Float64Array.from(everyone, (row) => 6 + 24 * random.uniform() ** (row < 300 ? 0.6 : 2));
    const y = age.map((years) => 5 * (1 - Math.exp((6 - years) / 6)) + random.normal());
    const sample = { ...sampleOf(everyone, everyone), age, covariates: [] };
    return Number(differenceModel(sample, groups)(y, [1, 1]).shapeP < 0.05);
  });
  expect(mean(alarms)).toBeLessThan(0.09);
});

test("groups without shared ages are not compared, nor the heights of groups at different sites", () => {
  const split = (inFirst: (row: number) => boolean) => [
    rows.filter(inFirst),
    rows.filter((row) => !inFirst(row)),
  ];
  const byAge = split((row) => reference.age[row] < 14);
  expect(differenceModel(samples.independent, byAge)(reference.y, [1, 1]).shapeP).toBeNaN();
  const sites = {
    ...samples.independent,
    covariates: [{ name: "site", values: rows.map((row) => `s${row % 4}`) }],
  };
  const bySite = differenceModel(
    sites,
    split((row) => row % 2 === 0),
  )(reference.y, [1, 1]);
  expect(bySite.heightP).toBeNaN();
  expect(bySite.shapeP).toBeGreaterThan(0);
});

test("a constant outcome and a single age have no curve", () => {
  expect(ageModel(samples.related, rows)(rows.map(() => 0.3))).toBeNull();
  expect(
    ageModel({ ...samples.related, age: new Float64Array(rows.length).fill(9) }, rows)(reference.y),
  ).toBeNull();
});
