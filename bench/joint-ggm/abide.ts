// The change test on real scans whose ages are shuffled, and the edges between left and right partners.
// node bench/joint-ggm/abide.ts FOLDER [--runs 200] [--seed 2]
// FOLDER holds ABIDE Preprocessed's phenotype table and its DPARSF time series on the AAL atlas.
import { parseArgs } from "node:util";
import { correlateSeries } from "@commissure/science/connectome/correlation";
import { pairIndex } from "@commissure/science/connectome/triangle";
import type { JointFit } from "@commissure/science/joint-ggm/fit";
import { autocorrelationTime } from "@commissure/science/joint-ggm/participants/plan";
import { plainRoster } from "@commissure/science/joint-ggm/simulation/cohorts";
import { fitScans } from "@commissure/science/joint-ggm/simulation/fit-scans";
import { createRandom } from "@commissure/science/random/random";
import { mean, sum } from "@commissure/science/statistics/descriptive";
import { ABIDE_REGIONS as REGIONS, readAbide } from "../src/abide.ts";
import { settingsOf } from "./cases.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "200" }, seed: { type: "string", default: "2" } },
});
const [folder] = positionals;
/** AAL lists left and right in turn, up to the vermis. */
const PARTNERS = 54;
const BINS = [8, 12, 14, 16, 18, 23];

const people = (await readAbide(folder))
  .map((person) => ({
    ...person,
    group: BINS.findIndex((upper) => person.age < upper) - 1,
    correlation: correlateSeries(person.series, REGIONS),
  }))
  .filter(({ group, correlation }) => group >= 0 && !correlation.includes(Number.NaN));

const frames = people.map(({ series }) => series.length / REGIONS);
const time = mean(people.map(({ series }) => autocorrelationTime(series, REGIONS)));
const scans = {
  correlations: people.map(({ correlation }) => correlation),
  independentFrames: frames.map((count) => (count - 1) / time),
  fewestFrames: Math.min(...frames),
};
const covariates = (["site", "motion"] as const).map((name) => ({
  name,
  values: people.map((person) => person[name]),
}));

function fit(groupOf: number[]): JointFit {
  const groups = BINS.slice(1).map((_, k) => [...groupOf.keys()].filter((person) => groupOf[person] === k));
  const { names } = plainRoster(
    groups.map((members) => members.length),
    REGIONS,
  );
  return fitScans(scans, { groups, covariates, names }, settingsOf("default", REGIONS));
}

const real = fit(people.map(({ group }) => group));
const joined = real.significant.map((flags) =>
  sum(Array.from({ length: PARTNERS }, (_, at) => flags[pairIndex(REGIONS, 2 * at, 2 * at + 1)])),
);
console.log(`${people.length} people. Edges by group: ${real.significant.map(sum).join(", ")}.`);
const signs = real.significant.flatMap((flags, k) => [...real.scores[k].filter((_, pair) => flags[pair])]);
console.log(
  `${((100 * signs.filter((score) => score > 0).length) / signs.length).toFixed(0)}% are positive.`,
);
console.log(`Left–right partners joined, of ${PARTNERS}: ${joined.join(", ")}.`);
console.log(`Changes: ${real.controlled.length} error-controlled, ${real.exploratory.length} exploratory.`);

const random = createRandom(Number(options.seed));
const shuffled = Array.from({ length: Number(options.runs) }, () => {
  const { controlled, exploratory } = fit(random.shuffle(people.map(({ group }) => group)));
  return [controlled.length, exploratory.length];
});
const erred = (tier: number): number => shuffled.filter((counts) => counts[tier] > 0).length;
console.log(
  `With shuffled ages, ${erred(0)} of ${shuffled.length} runs report an error-controlled change, and ${erred(1)} an exploratory one.`,
);
