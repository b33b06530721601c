// How often each test finds something in ABIDE where there is nothing: in random groups, and in shuffled ages.
// node bench/statistics/calibration.ts ABIDE_FOLDER [RUNS [PATTERN]]
import "@commissure/compute/analyses/wide-simd";
import { convertFc } from "@commissure/compute/data/matrices";
import { stackRows } from "@commissure/compute/models/outcomes";
import { disagreementAcrossSites, sampleEdges } from "@commissure/science/comparability/signatures";
import { correlateSeries } from "@commissure/science/connectome/correlation";
import type { ContrastModel } from "@commissure/science/edge-model/contrast";
import { restrictModel } from "@commissure/science/edge-model/contrast";
import { fitEffects } from "@commissure/science/edge-model/fit";
import { columnOf } from "@commissure/science/edge-model/outcomes";
import { infer } from "@commissure/science/edge-model/testing/inference";
import { guardVariance } from "@commissure/science/edge-model/variance-check";
import { networkBlocks } from "@commissure/science/network-measures/blocks";
import { connectivity } from "@commissure/science/network-measures/connectivity";
import { createRandom, type Random } from "@commissure/science/random/random";
import { poolEstimates } from "@commissure/science/replication/meta-analysis";
import { mean, quantile } from "@commissure/science/statistics/descriptive";
import { groupRows, numberLabels, termColumns } from "@commissure/science/statistics/design";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import { type AgeFit, ageModel } from "@commissure/science/trajectories/age-curve";
import { differenceModel } from "@commissure/science/trajectories/curve-difference";
import { ABIDE_REGIONS, readAbide } from "../src/abide.ts";
import { printTable } from "../src/timing.ts";

const [folder, runs = "200", pattern = ""] = process.argv.slice(2);
const people = await readAbide(folder);
const matrices = people.map(({ series }) => correlateSeries(series, ABIDE_REGIONS));
for (const matrix of matrices) convertFc(matrix, "r", "z");
const edges = stackRows(matrices);
const sampled = sampleEdges(edges);
const noBlocks = networkBlocks(Array.from({ length: ABIDE_REGIONS }, () => null));
const strengths = stackRows(matrices.map((matrix) => connectivity(matrix, noBlocks).strength));

const completeStrengths = Array.from({ length: ABIDE_REGIONS }, (_, region) =>
  columnOf(strengths, region),
).filter((y) => !y.includes(Number.NaN));

const [age, male, motion] = (["age", "male", "motion"] as const).map((name) =>
  Float64Array.from(people, (person) => Number(person[name])),
);
const site = { name: "site", values: people.map((person) => person.site) };
const sites = groupRows(site.values);
const everyone = Int32Array.from(people.keys());
const nuisance = [...termColumns([site]).map((column) => column.values), male, motion];
const blocks = numberLabels(site.values);

function randomGroup(random: Random, share: number): Float64Array {
  return random.shuffle(age.map((_, row) => Number(row < share * age.length)));
}

function shuffledAges(random: Random): Float64Array {
  const shuffled = age.slice();
  for (const rows of sites)
    for (const [at, from] of random.shuffle(rows.slice()).entries()) shuffled[rows[at]] = age[from];
  return shuffled;
}

/** The share of tests with p below 0.05, and whether FDR finds anything. */
function errors(p: Float64Array): number[] {
  return [mean(p.map((value) => Number(value <= 0.05))), Number(benjaminiHochberg(p).some((q) => q <= 0.05))];
}

function edgeErrors(model: ContrastModel, seed: number): number[] {
  const { effects, p, components } = infer(
    edges,
    guardVariance(edges, model),
    ABIDE_REGIONS,
    199,
    0.001,
    seed,
  );
  return [
    ...errors(effects.p),
    Number(p.some((value) => value <= 0.05)),
    Number(components.some((found) => found.p <= 0.05)),
  ];
}

function curveErrors(test: (y: Float64Array) => number): number[] {
  return errors(Float64Array.from(completeStrengths, test));
}

function sampleWith(ages: Float64Array): Parameters<typeof ageModel>[0] {
  const covariates = [site, { name: "male", values: male }, { name: "motion", values: motion }];
  return { age: ages, covariates, df: 3, person: everyone, family: everyone };
}

const halves = (random: Random): ContrastModel => ({
  tested: randomGroup(random, 0.5),
  nuisance: [...nuisance, age],
  blocks,
});

const scenarios: Record<string, (random: Random, seed: number) => number[]> = {
  "Edges: random halves": (random, seed) => edgeErrors(halves(random), seed),
  "Edges: a random fifth against the rest, robust": (random, seed) =>
    edgeErrors({ tested: randomGroup(random, 0.2), nuisance: [...nuisance, age], units: everyone }, seed),
  "Edges: ages shuffled within sites": (random, seed) =>
    edgeErrors({ tested: shuffledAges(random), nuisance, blocks }, seed),
  "Edges: shuffled ages, pooled over sites"(random): number[] {
    const model = { tested: shuffledAges(random), nuisance: [male, motion] };
    const fits = sites.map((rows) =>
      fitEffects(stackRows(rows.map((row) => sampled[row])), restrictModel(model, rows)),
    );
    const pooled = (edge: number): number =>
      poolEstimates(fits.map(({ estimate, se }) => ({ estimate: estimate[edge], se: se[edge] })))?.p ??
      Number.NaN;
    return errors(fits[0].p.map((_, edge) => pooled(edge)));
  },
  "Curves of strength: shuffled ages"(random): number[] {
    const model = ageModel(sampleWith(shuffledAges(random)), [...everyone]);
    return curveErrors((y) => (model(y) as AgeFit).effect.p);
  },
  "Curves of strength: shapes of random halves"(random): number[] {
    const groups = groupRows(randomGroup(random, 0.5));
    const models = groups.map((rows) => ageModel(sampleWith(age), rows));
    const differ = differenceModel(sampleWith(age), groups);
    return curveErrors(
      (y) =>
        differ(
          y,
          models.map((model) => (model(y) as AgeFit).effect.residualSd),
        ).shapeP,
    );
  },
};

const seeds = Array.from({ length: Number(runs) }, (_, seed) => seed);
const rows = Object.entries(scenarios)
  .filter(([name]) => new RegExp(pattern).test(name))
  .map(([name, scenario]) => {
    console.error(name);
    const results = seeds.map((seed) => scenario(createRandom(seed), seed));
    return [
      name,
      ...[0, 1, 2, 3].map((at) => (at in results[0] ? 100 * mean(results.map((result) => result[at])) : "")),
    ];
  });
printTable(["Null", "p < 0.05, % of tests", "FDR, % of runs", "Max statistic", "Components"], rows);

const disagreements = seeds.map((seed) =>
  disagreementAcrossSites(sampled, halves(createRandom(seed)), sites),
);
console.log(
  `\nDisagreement across sites between random halves: median ${quantile(disagreements, 0.5)}, largest ${quantile(disagreements, 1)}`,
);
