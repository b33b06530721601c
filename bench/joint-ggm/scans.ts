// The default's edges on simulated scans of ABIDE's number, length and band, from known graphs.
// node bench/joint-ggm/scans.ts [--datasets 2] [--seed 1]
import { parseArgs } from "node:util";
import { edgeAccuracy } from "@commissure/science/joint-ggm/simulation/accuracy";
import { plainRoster } from "@commissure/science/joint-ggm/simulation/cohorts";
import { fitScans } from "@commissure/science/joint-ggm/simulation/fit-scans";
import { brainLikeGraph, simulateMixedCohort } from "@commissure/science/joint-ggm/simulation/resting-state";
import { createRandom } from "@commissure/science/random/random";
import { sum } from "@commissure/science/statistics/descriptive";
import { ABIDE_REGIONS as REGIONS } from "../src/abide.ts";
import { printTable } from "../src/timing.ts";
import { means, settingsOf } from "./cases.ts";

const { values: options } = parseArgs({
  options: { datasets: { type: "string", default: "2" }, seed: { type: "string", default: "1" } },
});
const ABIDE_SIZES = [115, 75, 65, 37, 85];
const CASES = [
  { density: 0.08, positive: 0.8, sizes: ABIDE_SIZES },
  { density: 0.3, positive: 0.8, sizes: ABIDE_SIZES },
  { density: 0.3, positive: 0.5, sizes: ABIDE_SIZES },
  { density: 0.3, positive: 0.8, sizes: [10, 10, 10, 10, 10] },
];

console.log(`Edges: FDR / power, means of ${options.datasets} simulated data sets`);
printTable(
  [
    "True density",
    "Weak edges positive",
    "People",
    "As recorded",
    "Global signal regressed out",
    "In two thirds of the scans",
  ],
  CASES.map(({ density, positive, sizes }, position) => [
    density,
    positive,
    sizes.join(", "),
    ...[0, 1, 2 / 3].map((regressed) => {
      const runs = Array.from({ length: Number(options.datasets) }, (_, dataset) => {
        const random = createRandom(Number(options.seed), position, dataset);
        const graph = brainLikeGraph(REGIONS, density, positive, random);
        const { scans, site } = simulateMixedCohort(graph, REGIONS, sum(sizes), regressed, random);
        const roster = { ...plainRoster(sizes, REGIONS), covariates: [{ name: "site", values: site }] };
        return edgeAccuracy(
          fitScans(scans, roster, settingsOf("default", REGIONS)),
          sizes.map(() => graph),
        );
      });
      return means(runs, "fdr", "power");
    }),
  ]),
);
