import { expect, test } from "vitest";
import { firstIntegers, type Problem, pick } from "../prediction/problem.ts";
import { createRandom } from "../random/random.ts";
import { mean, pearson, rocAuc } from "../statistics/descriptive.ts";
import { sliceConnectomes } from "./graph.ts";
import { couplingMapOf, personalCouplingOf, predictWithModel, trainModel } from "./model.ts";
import { VARIANTS } from "./network/architecture.ts";
import { simulatePlantedCohort } from "./planted-cohort.ts";
import { type RecipeName, recipeFor, shuffledBatches } from "./recipe.ts";
import { prepareScans } from "./scans.ts";

const REGIONS = 51;
const { connectomes, ages, planted } = simulatePlantedCohort(400, REGIONS, 1, 0.12);
const scans = prepareScans(connectomes);
const rows = firstIntegers(400);
const problem: Problem = {
  kind: "numeric",
  target: ages,
  groups: rows,
  covariates: new Float32Array(),
  train: rows.slice(0, 256),
  test: rows.slice(256),
};

function train(name: RecipeName, epochs?: number, on = problem, from = scans) {
  const recipe = recipeFor(name, on.kind, on.train.length, epochs);
  return trainModel(
    { variant: VARIANTS["joint-gcn"], recipe, personal: name === "default" },
    from,
    on,
    createRandom(1),
  );
}

test("the default finds planted coupling, and held-out personal coupling rises with age in every planted region", () => {
  const model = train("default");
  const observed = pick(ages, problem.test);
  const predicted = predictWithModel(model, scans, problem.covariates, problem.test);
  expect(pearson(predicted, observed)).toBeGreaterThan(0.7);
  expect(Math.abs(mean(predicted) - mean(observed))).toBeLessThan(0.5);
  expect(rocAuc(couplingMapOf(model).beta, planted)).toBeGreaterThan(0.95);
  const personal = personalCouplingOf(model, scans, problem.test);
  for (const region of [...planted.keys()].filter((each) => planted[each])) {
    expect(
      pearson(
        personal.filter((_, at) => at % REGIONS === region),
        observed,
      ),
    ).toBeGreaterThan(0.1);
  }
});

test("training sees nothing of the test scans, and a prediction nothing of the other scans", () => {
  const alone = { ...problem, target: ages.slice(0, 256) };
  const model = train("default", 2);
  expect(train("default", 2, alone, prepareScans(sliceConnectomes(connectomes, 0, 256)))).toEqual(model);
  const single = predictWithModel(
    model,
    prepareScans(sliceConnectomes(connectomes, 300, 301)),
    problem.covariates,
    Int32Array.of(0),
  );
  expect(single[0]).toBe(predictWithModel(model, scans, problem.covariates, rows)[300]);
});

test("the published recipe has one random coupling for everyone, and says when it diverges", () => {
  const { weight, beta } = couplingMapOf(train("published", 2));
  expect(Math.max(...weight) - Math.min(...weight)).toBeGreaterThan(0.4);
  expect(Math.max(...beta)).toBe(0);
  expect(() => train("published", 10, { ...problem, target: ages.map((age) => age * 1e6) })).toThrow(
    /diverged/,
  );
});

test("the published recipe drops a last batch of one, and the default evens the batches out", () => {
  const sizes = (name: RecipeName) =>
    shuffledBatches(name, firstIntegers(129), createRandom(1)).map(({ length }) => length);
  expect([sizes("published"), sizes("default")]).toEqual([
    [64, 64],
    [43, 43, 43],
  ]);
});
