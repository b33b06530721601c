// The change test on real scans whose ages are shuffled, and the edges between left and right partners.
// node bench/joint-ggm/abide.ts FOLDER [--runs 200]
// FOLDER holds ABIDE Preprocessed's phenotype table and its DPARSF time series on the AAL atlas.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readArrays } from "@commissure/formats/arrays/formats";
import { readSheet } from "@commissure/formats/tables/table";
import { correlateSeries } from "@commissure/science/connectome/correlation";
import { pairIndex } from "@commissure/science/connectome/triangle";
import type { JointFit } from "@commissure/science/joint-ggm/fit";
import { autocorrelationTime } from "@commissure/science/joint-ggm/participants/plan";
import { plainRoster } from "@commissure/science/joint-ggm/simulation/cohorts";
import { fitScans } from "@commissure/science/joint-ggm/simulation/fit-scans";
import { createRandom } from "@commissure/science/random/random";
import { mean, sum } from "@commissure/science/statistics/descriptive";
import { settingsOf } from "./cases.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "200" } },
});
const [folder] = positionals;
const REGIONS = 116;
/** AAL lists left and right in turn, up to the vermis. */
const PARTNERS = 54;
const BINS = [8, 12, 14, 16, 18, 23];

const [header, ...rows] = (
  await readSheet(readFileSync(join(folder, "Phenotypic_V1_0b_preprocessed1.csv")), {})
).rows;
const people: {
  group: number;
  site: string;
  motion: number;
  series: Float32Array;
  correlation: Float32Array;
}[] = [];
for (const { cells } of rows) {
  const cell = (name: string): string => cells[header.cells.indexOf(name)];
  const file = join(folder, "Outputs/dparsf/filt_global/rois_aal", `${cell("FILE_ID")}_rois_aal.1D`);
  const group = BINS.findIndex((upper) => Number(cell("AGE_AT_SCAN")) < upper) - 1;
  if (group < 0 || !existsSync(file)) continue;
  const series = Float32Array.from((await readArrays(readFileSync(file))).arrays[0].values);
  const correlation = correlateSeries(series, REGIONS);
  const motion = Number(cell("func_mean_fd"));
  if (!correlation.includes(Number.NaN))
    people.push({ group, site: cell("SITE_ID"), motion, series, correlation });
}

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
console.log(`Left–right partners joined, of ${PARTNERS}: ${joined.join(", ")}.`);
console.log(`Changes: ${real.controlled.length} error-controlled, ${real.exploratory.length} exploratory.`);

const random = createRandom(1);
const shuffled = Array.from({ length: Number(options.runs) }, () => {
  const { controlled, exploratory } = fit(random.shuffle(people.map(({ group }) => group)));
  return [controlled.length, exploratory.length];
});
const erred = (tier: number): number => shuffled.filter((counts) => counts[tier] > 0).length;
console.log(
  `With shuffled ages, ${erred(0)} of ${shuffled.length} runs report an error-controlled change, and ${erred(1)} an exploratory one.`,
);
