import { expect, test } from "vitest";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { applyCombat, type CombatData, fitCombat } from "./combat.ts";
import reference from "./fixtures/combat.json" with { type: "json" };

const rows = reference.rows.map((row) => Float32Array.from(row));
const sites = reference.site.map(String);
const covariates = [
  { name: "age", values: Float64Array.from(reference.age) },
  { name: "sex", values: Float64Array.from(reference.sex) },
];
const harmonise = (data: CombatData) => applyCombat(fitCombat(data), data).rows;
const flat = (matrix: ArrayLike<number>[]) => matrix.flatMap((row) => Array.from(row));

test("matches neuroCombat, with and without covariates", () => {
  expectClose(flat(harmonise({ rows, sites, covariates })), flat(reference.kept), 4);
  expectClose(flat(harmonise({ rows, sites })), flat(reference.plain), 4);
  expectClose(flat(rows), flat(reference.rows), 5);
});

test("constant edges pass through and do not disturb the others", () => {
  const result = harmonise({ rows: rows.map((row) => Float32Array.of(0, 0.3, ...row)), sites, covariates });
  for (const row of result) expect(row.subarray(0, 2)).toEqual(Float32Array.of(0, 0.3));
  expectClose(flat(result.map((row) => row.subarray(2))), flat(reference.kept), 4);
});

test("a one-person site and an unseen site are named and left as they are", () => {
  const training = { rows: [...rows, rows[0], rows[1]], sites: [...sites, "lone", "lone"] };
  const model = fitCombat(training, [...sites.map((_, row) => `p${row}`), "same", "same"]);
  expect(model.onePersonSites).toEqual(["lone"]);
  const result = applyCombat(model, { rows: rows.slice(0, 3), sites: ["lone", "new", "0"] });
  expect(result.unadjustedSites).toEqual(["lone", "new"]);
  expect(result.rows.slice(0, 2)).toEqual(rows.slice(0, 2));
  expectClose(result.rows[2], reference.plain[2], 4);
});

test("a missing value stays missing, and its feature is fitted on the other visits", () => {
  const single = rows.map((row) => row.slice(0, 1));
  const without = harmonise({
    rows: single.slice(1),
    sites: sites.slice(1),
    covariates: covariates.map(({ name, values }) => ({ name, values: values.slice(1) })),
  });
  const result = harmonise({ rows: single.with(0, Float32Array.of(Number.NaN)), sites, covariates });
  expectClose(flat(result), [Number.NaN, ...flat(without)], 5);
});

test("a covariate that is the site in disguise is refused by name", () => {
  const scanner = { name: "scanner", values: Float64Array.from(sites, (site) => Number(site === "1")) };
  expect(() => fitCombat({ rows, sites, covariates: [scanner] })).toThrow(/"scanner".*site/);
});
