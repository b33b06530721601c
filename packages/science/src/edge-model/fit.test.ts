import { describe, expect, test } from "vitest";
import { expectClose } from "../statistics/testing/expect-close.ts";
import { fitEffects } from "./fit.ts";
import reference from "./fixtures/models.json" with { type: "json" };
import { formulaColumns, parseFormula, termName } from "./formula.ts";
import { blankRareEdges } from "./outcomes.ts";

const outcomes = { values: Float32Array.from(reference.values, (value) => value ?? Number.NaN), width: 3 };
const table: Record<string, (string | number)[]> = reference.table;

describe.each(reference.cases)("$column in $formula, with one edge missing three visits", (expected) => {
  const columns = formulaColumns(parseFormula(expected.formula), (name) => ({ name, values: table[name] }));
  const model = {
    tested: columns.filter((column) => column.name === expected.column)[0].values,
    nuisance: columns.filter((column) => column.name !== expected.column).map((column) => column.values),
  };

  test("matches statsmodels", () => {
    const effects = fitEffects(outcomes, model);
    for (const field of ["estimate", "se", "p", "n"] as const) expectClose(effects[field], expected[field]);
    expectClose(
      effects.estimate.map((estimate, at) => estimate + effects.margin[at]),
      expected.high,
    );
  });

  test("has HC2 errors for single visits and CR2 errors for clusters", () => {
    const single = fitEffects(outcomes, { ...model, units: Int32Array.from(model.tested.keys()) });
    const floored = (errors: number[]) => errors.map((se, at) => Math.max(se, expected.se[at]));
    expectClose(single.se, expected.column === "sex[male]" ? floored(expected.hc2) : expected.hc2);
    const clustered = fitEffects(outcomes, { ...model, units: Int32Array.from(reference.table.unit) });
    expectClose(clustered.se, expected.cr2);
    if (expected.column !== "sex[male]") expectClose(clustered.df, expected.cr2Df, 7);
    else expect(single.df[0]).toBeLessThan(table.sex.filter((sex) => sex === "female").length);
  });
});

test("a constant edge, a rare edge and a confounded column are left untested", () => {
  const tested = Float64Array.from(reference.table.age);
  const values = Float32Array.from(reference.table.age.flatMap((_, row) => [0.3, Number(row < 5), row % 7]));
  blankRareEdges({ values, width: 3 }, 0.5);
  const tests = (nuisance: Float64Array[]) =>
    Array.from(fitEffects({ values, width: 3 }, { tested, nuisance }).p, Number.isFinite);
  expect(tests([])).toEqual([false, false, true]);
  expect(tests([tested.map((age) => 12 * age + 1)])).toEqual([false, false, false]);
});

test.each([
  ["age*sex", ["age", "sex", "age:sex"]],
  ["~ sex:age + age:sex", ["sex", "age", "sex:age"]],
  ["age ^ 2 + factor( dx ) + spline(motion)", ["age", "age^2", "factor(dx)", "spline(motion)"]],
  ["`CD4+ count` + full scale IQ", ["CD4+ count", "full scale IQ"]],
])("the formula %s has the terms %j", (formula, terms) => {
  expect(parseFormula(formula).map(termName)).toEqual(terms);
});

test("a formula with an empty term is refused", () => {
  expect(() => parseFormula("age + + sex")).toThrow(/empty term/);
});
