// How often the change test errs where nothing changes, and what it finds where something does.
// node bench/joint-ggm/calibration.ts [--runs 200] [--datasets 10] [--seed 8001]
import { parseArgs } from "node:util";
import { type Change, patternOf } from "@commissure/science/joint-ggm/changes/change";
import { controlledChanges } from "@commissure/science/joint-ggm/changes/controlled";
import { scanRegional } from "@commissure/science/joint-ggm/changes/scan";
import { type ChangeEvidence, fitJointGgm } from "@commissure/science/joint-ggm/fit";
import type { Scans } from "@commissure/science/joint-ggm/participants/plan";
import type { ConditionedScores } from "@commissure/science/joint-ggm/scores/psi";
import { changeAccuracy, edgeAccuracy } from "@commissure/science/joint-ggm/simulation/accuracy";
import { plainRoster, simulateScans } from "@commissure/science/joint-ggm/simulation/cohorts";
import { fitScans } from "@commissure/science/joint-ggm/simulation/fit-scans";
import { evolvingGraphs, graphSampler, type Topology } from "@commissure/science/joint-ggm/simulation/graphs";
import { brainLikeGraph, simulateRestingState } from "@commissure/science/joint-ggm/simulation/resting-state";
import { createRandom, type Random } from "@commissure/science/random/random";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import { printTable } from "../src/timing.ts";
import { evidenceOf, LEVEL, means, nameOf, REGIONS, SETTINGS, settingsOf, simulate } from "./cases.ts";

const { values: options } = parseArgs({
  options: {
    runs: { type: "string", default: "200" },
    datasets: { type: "string", default: "10" },
    seed: { type: "string", default: "8001" },
  },
});
const [runs, datasets, seed] = [options.runs, options.datasets, options.seed].map(Number);
const repeat = <Run>(count: number, run: (index: number) => Run): Run[] =>
  Array.from({ length: count }, (_, at) => run(at));
const share = (flags: boolean[]): string =>
  `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%`;

const EQUAL = [100, 100, 100, 100, 100];
const UNEQUAL = [400, 60, 100, 200, 50];
const SCAN_REGIONS = 60;
const FRAMES = 124;

/** Ways in which one person's regional values depart from a normal distribution. */
const DEPARTURES = {
  "": (values) => values,
  ", some people noisier than others"(values, random): Float64Array {
    const scale = Math.exp(0.4 * random.normal());
    return values.map((value) => scale * value);
  },
  ", log-normal": (values) => values.map((value) => Math.exp(0.6 * value)),
  ", one value in 200 wild": (values, random) =>
    values.map((value) => (random.uniform() < 0.005 ? value + 8 * Math.sign(random.normal()) : value)),
} satisfies Record<string, (values: Float64Array, random: Random) => Float64Array>;

function nullRegional(
  topology: Topology,
  sizes: number[],
  departure: keyof typeof DEPARTURES,
  stream: number,
): string[] {
  const random = createRandom(seed, stream);
  const draw = graphSampler(evolvingGraphs(topology, REGIONS, 1, 0, random)[0], REGIONS);
  const setting = { topology, sizes, turnover: 0, regionCount: REGIONS };
  const erred = repeat(runs, () => {
    const values = sizes.flatMap((size) => repeat(size, () => DEPARTURES[departure](draw(random), random)));
    const evidence = evidenceOf(values, setting);
    const { scan, contrasts } = evidence.scan();
    return controlledChanges(evidence.pooled(), scan, contrasts, LEVEL).length > 0;
  });
  return [`Regional, ${nameOf(setting)}${departure}`, share(erred)];
}

const POPULATIONS = {
  "Time series": (random: Random): Scans => {
    const [graph] = evolvingGraphs("small-world", SCAN_REGIONS, 1, 0, random);
    return simulateScans(new Array(1500).fill(graph), SCAN_REGIONS, FRAMES, random);
  },
  "Band-passed, without global signal": (random: Random): Scans => {
    const graph = brainLikeGraph(SCAN_REGIONS, 0.3, 0.8, random);
    return simulateRestingState(new Array(1500).fill(graph), SCAN_REGIONS, true, random);
  },
};

/** Each run draws its people from one large simulated population. */
function nullScans(population: keyof typeof POPULATIONS, sizes: number[], stream: number): string[] {
  const random = createRandom(seed, stream);
  const pool = POPULATIONS[population](random);
  const roster = plainRoster(sizes, SCAN_REGIONS);
  const erred = repeat(runs, () => {
    const correlations = random.shuffle(pool.correlations).slice(0, roster.groups.flat().length);
    return (
      fitScans({ ...pool, correlations }, roster, settingsOf("default", SCAN_REGIONS)).controlled.length > 0
    );
  });
  return [`${population}, n = ${[...new Set(sizes)].join("/")}`, share(erred)];
}

/** The plain alternative: each group against the first, with Benjamini–Hochberg over all pairs and groups. */
function againstFirstGroup(evidence: ChangeEvidence): { pair: number }[] {
  const sizes = evidence.matrices().map(({ size }) => size);
  const p = sizes.slice(1).flatMap((_, later) => {
    const weights = sizes.map((_, k) => Number(k === later + 1) - Number(k === 0));
    return [
      ...scanRegional(evidence.pooled() as ConditionedScores, sizes, [
        { differing: [later + 1], weights, share: 1 },
      ]).p,
    ];
  });
  const pairTotal = p.length / (sizes.length - 1);
  const found = [...benjaminiHochberg(p)].flatMap((q, at) => (q <= LEVEL ? at % pairTotal : []));
  return [...new Set(found)].map((pair) => ({ pair }));
}

/** Empty for a pair that does not truly change. */
function hasRightPattern(change: Change, graphs: Float64Array[]): boolean[] {
  const differing = [...graphs.keys()].filter((k) => !graphs[k][change.pair] !== !graphs[0][change.pair]);
  const [found, real] = [change, { ...change, differing }].map((course) => patternOf(course, 5, true, 3));
  return differing.length ? [found === real] : [];
}

console.log(`Identical graphs: runs of ${runs} that report any error-controlled change`);
printTable(
  ["Simulated data", "Runs"],
  [
    nullRegional("scale-free", EQUAL, "", 1),
    nullRegional("scale-free", UNEQUAL, "", 2),
    nullRegional("small-world", EQUAL, "", 3),
    nullRegional("small-world", UNEQUAL, "", 4),
    nullRegional("scale-free", EQUAL, ", some people noisier than others", 5),
    nullRegional("scale-free", EQUAL, ", log-normal", 11),
    nullRegional("scale-free", EQUAL, ", one value in 200 wild", 12),
    nullRegional("scale-free", [12, 12], ", log-normal", 13),
    nullScans("Time series", [35, 35, 35, 35, 35], 6),
    nullScans("Time series", [120, 15, 30, 60, 12], 7),
    nullScans("Band-passed, without global signal", [35, 35, 35, 35, 35], 8),
    nullScans("Band-passed, without global signal", [120, 15, 30, 60, 12], 9),
    nullScans("Band-passed, without global signal", [100, 8], 10),
  ],
);

console.log(`\nPairs whose edge appears or vanishes: power / FDR, means of ${datasets} data sets`);
printTable(
  ["Setting", "Against the first group", "Error-controlled", "Exploratory", "Right pattern"],
  SETTINGS.map((setting, position) => {
    const labelled: boolean[] = [];
    const results = repeat(datasets, (dataset) => {
      const { graphs, values } = simulate(setting, createRandom(seed, position, dataset));
      const evidence = evidenceOf(values, setting);
      const { controlled, exploratory } = fitJointGgm(evidence, settingsOf("default"));
      labelled.push(...controlled.flatMap((change) => hasRightPattern(change, graphs)));
      return [againstFirstGroup(evidence), controlled, exploratory].map((changes) =>
        changeAccuracy(changes, graphs),
      );
    });
    return [
      nameOf(setting),
      ...[0, 1, 2].map((test) =>
        means(
          results.map((result) => result[test]),
          "power",
          "fdr",
        ),
      ),
      share(labelled),
    ];
  }),
);

console.log(`\nEdges from few people: FDR / power, means of ${runs / 2} data sets of 116 regions`);
printTable(
  ["Groups", "Pure noise, FDR", "Scale-free", "Small-world"],
  [[30], [100], [20, 20], [40, 40], [15, 15, 15, 15, 15], [30, 30, 30, 30, 30]].map((sizes, position) => [
    sizes.join(", "),
    ...([null, "scale-free", "small-world"] as const).map((topology) => {
      const setting = { topology: topology ?? "scale-free", sizes, turnover: 0.05, regionCount: 116 };
      const results = repeat(runs / 2, (dataset) => {
        const random = createRandom(seed, 20 + position, dataset);
        const { graphs, values } = simulate(setting, random);
        if (!topology) {
          for (const graph of graphs) graph.fill(0);
          for (const person of values) person.set(person.map(() => random.normal()));
        }
        return edgeAccuracy(fitJointGgm(evidenceOf(values, setting), settingsOf("default", 116)), graphs);
      });
      return topology ? means(results, "fdr", "power") : means(results, "fdr");
    }),
  ]),
);

console.log(`\nEdges from time series of 12 people a group: FDR / power, means of ${datasets} data sets`);
printTable(
  ["Turnover", "default", "integrated"],
  [0.05, 0.3].map((turnover, position) => {
    const results = repeat(datasets, (dataset) => {
      const random = createRandom(seed, 10 + position, dataset);
      const graphs = evolvingGraphs("small-world", SCAN_REGIONS, 5, turnover, random);
      const scans = simulateScans(
        graphs.flatMap((graph) => new Array(12).fill(graph)),
        SCAN_REGIONS,
        60,
        random,
      );
      const roster = plainRoster([12, 12, 12, 12, 12], SCAN_REGIONS);
      return (["default", "integrated"] as const).map((method) =>
        edgeAccuracy(fitScans(scans, roster, settingsOf(method, SCAN_REGIONS)), graphs),
      );
    });
    return [
      `${100 * turnover}%`,
      ...[0, 1].map((method) =>
        means(
          results.map((result) => result[method]),
          "fdr",
          "power",
        ),
      ),
    ];
  }),
);
