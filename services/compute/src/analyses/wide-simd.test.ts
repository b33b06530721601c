import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const TRAINING = `
  const science = (path) => import("@commissure/science/" + path);
  const { connectomes, ages } = (await science("joint-gcn/planted-cohort")).simulatePlantedCohort(40, 53, 1);
  const scans = (await science("joint-gcn/scans")).prepareScans(connectomes);
  const variant = (await science("joint-gcn/network/architecture")).VARIANTS["joint-gcn"];
  const recipe = (await science("joint-gcn/recipe")).recipeFor("default", "numeric", 40, 5);
  const problem = { kind: "numeric", target: ages, covariates: new Float32Array(), train: Int32Array.from(ages.keys()) };
  const random = (await science("random/random")).createRandom(1);
  const { weights } = (await science("joint-gcn/model")).trainModel({ variant, recipe, personal: true }, scans, problem, random);
  console.log(weights.convolution.join());
`;

test("widening the kernels to 256 bits changes no bit of a trained model", () => {
  // Without Liftoff every kernel goes through the optimising compiler, which is the one that widens.
  const train = (prelude: string) =>
    execFileSync(process.execPath, ["--no-liftoff", "--input-type=module", "--eval", prelude + TRAINING], {
      cwd: import.meta.dirname,
      encoding: "utf8",
    });
  const plain = train("");
  expect(plain.split(",").filter((weight) => Number.isFinite(Number(weight)))).toHaveLength(53 * 40);
  expect(train('import "./wide-simd.ts";')).toBe(plain);
});
