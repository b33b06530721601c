import { expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { mean, pearson } from "../statistics/descriptive.ts";
import { encodeCovariates, fitCoding } from "./covariates.ts";
import fixture from "./fixtures/prediction.json" with { type: "json" };
import { gramMatrix, standardised, storedKernel, streamedKernel } from "./linear-kernel.ts";
import { firstIntegers, type Problem, pick, sigmoid } from "./problem.ts";
import { predictByRidge, ridgeSteps } from "./ridge.ts";
import { predictBySvm } from "./svm.ts";
import { relativeError } from "./testing/relative-error.ts";

function problemOf(target: ArrayLike<number>, trainCount: number): Problem {
  const rows = firstIntegers(target.length);
  return {
    kind: "numeric",
    target: Float64Array.from(target),
    groups: rows,
    covariates: new Float32Array(),
    train: rows.slice(0, trainCount),
    test: rows.slice(trainCount),
  };
}

const problem = problemOf(fixture.y, fixture.trainCount);
const features = [standardised(Float32Array.from(fixture.x), problem)];

test.each([storedKernel, streamedKernel])(
  "ridge matches scikit-learn for every penalty and inner fold, with $name",
  (kernel) => {
    const inner = { train: problem.train.slice(0, 30), test: problem.train.slice(30) };
    const steps = ridgeSteps(
      kernel(features, problem),
      pick(problem.target, problem.train),
      [problem, inner],
      fixture.penalties,
    );
    const { paths, converged } = [...steps].reverse()[0];
    expect(converged).toBe(fixture.penalties.length);
    expect(
      relativeError(
        paths.flat().flatMap((path) => [...path]),
        [...fixture.ridge, ...fixture.innerRidge].flat(),
      ),
    ).toBeLessThan(1e-3);
  },
);

test("few products solve a problem with strong shared patterns, as connectomes have", () => {
  const random = createRandom(4);
  const patterns = Array.from({ length: 8 }, () => Array.from({ length: 400 }, random.normal));
  const scores = Array.from({ length: 600 }, () => patterns.map((_, k) => random.normal() / (k + 1)));
  const edges = scores.flatMap((own) =>
    patterns[0].map((_, edge) =>
      own.reduce((sum, score, k) => sum + score * patterns[k][edge], 0.1 * random.normal()),
    ),
  );
  const tall = problemOf(
    scores.map((own) => own[3] + 0.1 * random.normal()),
    500,
  );
  const kernel = streamedKernel([standardised(Float32Array.from(edges), tall)], tall);
  // Without reorthogonalisation it takes 75.
  expect([...ridgeSteps(kernel, pick(tall.target, tall.train), [tall], [4])].length).toBeLessThan(35);
});

test("the stored and streamed kernels agree across several blocks and stripes", () => {
  const random = createRandom(1);
  const large = problemOf(new Float64Array(301), 270);
  const parts = [600, 7].map((width) =>
    standardised(Float32Array.from({ length: 301 * width }, random.normal), large),
  );
  const vectors = Float32Array.from({ length: 3 * 270 }, random.normal);
  expect(
    relativeError(storedKernel(parts, large)(vectors), streamedKernel(parts, large)(vectors)),
  ).toBeLessThan(1e-5);
});

test("the SVM matches scikit-learn for a number and for two classes", () => {
  const gram = gramMatrix(features, problem);
  const predict = (kind: "numeric" | "binary", target: number[]) =>
    predictBySvm(gram, kind, pick(target, problem.train), problem);
  expect(relativeError(predict("numeric", fixture.y), fixture.svr)).toBeLessThan(1e-3);
  expect(relativeError(predict("binary", fixture.label), fixture.svc.map(sigmoid))).toBeLessThan(2e-3);
});

test("on noise with repeated visits, ridge shrinks to the mean instead of recognising people", () => {
  const random = createRandom(2);
  const people = Array.from({ length: 100 }, () => ({
    target: random.normal(),
    edges: Array.from({ length: 150 }, random.normal),
  }));
  const visits = people.flatMap((person) => [person, person, person]);
  const noise = {
    ...problemOf(
      visits.map(({ target }) => target),
      240,
    ),
    groups: firstIntegers(300).map((row) => row / 3),
  };
  const edges = Float32Array.from(
    visits.flatMap((visit) => visit.edges),
    (value) => value + 0.01 * random.normal(),
  );
  expect(
    mean(predictByRidge([standardised(edges, noise)], noise, random).map((value) => value ** 2)),
  ).toBeLessThan(0.15);
});

test("covariates are coded from training scans, and ridge on them alone finds the sites' means", () => {
  const random = createRandom(3);
  const sites = Array.from({ length: 100 }, (_, row) => (row === 99 ? "unseen" : "ab"[row % 2]));
  const covariates = [
    { name: "site", categorical: true, values: sites },
    {
      name: "motion",
      categorical: false,
      values: sites.map((_, row) => (row === 99 ? null : random.uniform())),
    },
    { name: "scanner", categorical: true, values: sites.map((_, row) => (row < 80 ? "old" : "new")) },
  ];
  const bySite = problemOf(
    sites.map((site) => 10 * Number(site === "a") + random.normal()),
    80,
  );
  const coding = fitCoding(covariates, bySite.train);
  bySite.covariates = encodeCovariates(coding, covariates, 100);
  expect(coding.map(({ name, level }) => level ?? name)).toEqual(["a", "b", "motion"]);
  expect([...bySite.covariates.slice(-3)]).toEqual([0, 0, 0]);
  const predicted = predictByRidge([], bySite, random);
  expect(pearson(predicted, pick(bySite.target, bySite.test))).toBeGreaterThan(0.9);
  expect(predicted[19]).toBeCloseTo(mean(pick(bySite.target, bySite.train)), 3);
});
