// How often the pooled test and the tests of age curves find something in simulated data that hold nothing, and the curves' power.
// node bench/statistics/simulated-nulls.ts [FIRST_SEED]
import { createRandom, type Random } from "@commissure/science/random/random";
import { poolEstimates } from "@commissure/science/replication/meta-analysis";
import { mean } from "@commissure/science/statistics/descriptive";
import { curveAlarms, type NullDesign } from "@commissure/science/trajectories/testing/null-curves";
import { printTable } from "../src/timing.ts";

const firstSeed = Number(process.argv[2] ?? 5_000_000);
const POOLED_RUNS = 20_000;
const CURVE_RUNS = 2000;
const SPREADS = [0, 0.1, 0.2, 0.3, 0.5, 1, 3];

const STUDIES: Record<string, number[]> = {
  "Five equal": [0.2, 0.2, 0.2, 0.2, 0.2],
  "Five very unequal": [0.1, 0.1, 0.2, 0.3, 0.5],
  "One large, four small": [0.05, 0.3, 0.3, 0.3, 0.3],
  "Two large, eight small": [0.05, 0.05, ...new Array(8).fill(0.4)],
  Two: [0.1, 0.4],
};

const DESIGNS: Record<string, NullDesign> = {
  "200 people, one visit": { people: 200, visits: 1 },
  "The same, twice the noise at 8 as at 22": { people: 200, visits: 1, fadingNoise: true },
  "100 people, five visits": { people: 100, visits: 5 },
  "The same, with rates of their own": { people: 100, visits: 5, slopeSd: 0.5 },
  "30 people, five visits, rates of their own": { people: 30, visits: 5, slopeSd: 0.5 },
  "35 pairs of siblings, two visits": { people: 70, visits: 2, siblings: true },
  "Power: the same, changing by 0.12 a year": { people: 70, visits: 2, siblings: true, trend: 0.12 },
  "Power: 200 people, one visit, 0.08 a year": { people: 200, visits: 1, trend: 0.08 },
};

function repeat<Result>(runs: number, trial: (random: Random) => Result): Result[] {
  return Array.from({ length: runs }, (_, run) => trial(createRandom(firstSeed + run)));
}

const percent = (alarms: boolean[]): number => 100 * mean(alarms.map(Number));

function pooledAlarm(errors: number[], tau: number, random: Random): boolean {
  const studies = errors.map((se) => ({ se, estimate: Math.hypot(tau, se) * random.normal() }));
  return (poolEstimates(studies)?.p ?? 1) <= 0.05;
}

printTable(
  ["Pooled test, % with p ≤ 0.05", ...SPREADS.map((tau) => `τ = ${tau}`)],
  Object.entries(STUDIES).map(([name, errors]) => [
    name,
    ...SPREADS.map((tau) => percent(repeat(POOLED_RUNS, (random) => pooledAlarm(errors, tau, random)))),
  ]),
);

printTable(
  ["Age curves, % of runs", "Test of age", "Rate's band", "Within people", "Shapes of two groups"],
  Object.entries(DESIGNS).map(([name, design]) => {
    const runs = repeat(CURVE_RUNS, (random) => curveAlarms(design, random));
    return [
      name,
      ...(["age", "rate", "within", "shape"] as const).map((test) =>
        test === "within" && design.visits === 1 ? "" : percent(runs.map((run) => run[test])),
      ),
    ];
  }),
);
