// How often the edge model finds something in real streamline counts, against simulated columns that mean nothing.
// node bench/statistics/sc-calibration.ts NKI_FOLDER [RUNS]
import { globSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { stackRows } from "@commissure/compute/models/outcomes";
import { readArrays } from "@commissure/formats/arrays/formats";
import { pairEnds } from "@commissure/science/connectome/triangle";
import { fitEffects } from "@commissure/science/edge-model/fit";
import { blankRareEdges } from "@commissure/science/edge-model/outcomes";
import { guardVariance } from "@commissure/science/edge-model/variance-check";
import { createRandom, type Random } from "@commissure/science/random/random";
import { mean } from "@commissure/science/statistics/descriptive";
import { tTwoSided } from "@commissure/science/statistics/distributions";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import { printTable } from "../src/timing.ts";

const [folder, runs = "500"] = process.argv.slice(2);
const SIZES = [30, 60, 196];
const COLUMNS: Record<string, (random: Random) => number> = {
  Normal: (random) => random.normal(),
  "Log-normal, σ = 0.7": (random) => Math.exp(0.7 * random.normal()),
  "Log-normal, σ = 1.2": (random) => Math.exp(1.2 * random.normal()),
  "A count, zero in 70%": (random) =>
    random.uniform() < 0.7 ? 0 : Math.ceil(-6 * Math.log(random.uniform())),
};

async function readLogCounts(file: string): Promise<Float32Array> {
  const [{ values, shape }] = (await readArrays(await readFile(file))).arrays;
  const { source, target } = pairEnds(shape[0]);
  return Float32Array.from(source, (i, pair) => Math.log1p(values[i * shape[0] + target[pair]]));
}

const files = globSync(join(folder, "*_DTI_connectivity_matrix_file.txt")).sort();
const people = await Promise.all(files.map(readLogCounts));

/** Whether FDR finds anything: with the model's p, and with the plain t-test's. */
function alarms(size: number, draw: (random: Random) => number, random: Random): number[] {
  const edges = stackRows(random.shuffle(people.slice()).slice(0, size));
  blankRareEdges(edges, 0.5);
  const [tested, covariate] = [draw, COLUMNS.Normal].map((each) =>
    Float64Array.from({ length: size }, () => each(random)),
  );
  const { p, estimate, se, df } = fitEffects(edges, guardVariance(edges, { tested, nuisance: [covariate] }));
  const plain = estimate.map((value, pair) => tTwoSided(value / se[pair], df[pair]));
  return [p, plain].map((each) => Number(benjaminiHochberg(each).some((q) => q <= 0.05)));
}

printTable(
  ["Any FDR finding, % of runs (plain t-test)", ...SIZES.map((size) => `${size} people`)],
  Object.entries(COLUMNS).map(([name, draw]) => [
    name,
    ...SIZES.map((size) => {
      const results = Array.from({ length: Number(runs) }, (_, seed) =>
        alarms(size, draw, createRandom(9000 + seed)),
      );
      const [ours, plain] = [0, 1].map((at) => (100 * mean(results.map((result) => result[at]))).toFixed(1));
      return `${ours} (${plain})`;
    }),
  ]),
);
