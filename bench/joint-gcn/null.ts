// How often any region passes the shuffled-label null when the target means nothing. It should be 5% of runs.
// Each simulated person has three near-identical visits.
//   node bench/joint-gcn/null.ts [RUNS]
import { type Fit, fitTask } from "@commissure/compute/analyses/joint-gcn/fit-task";
import { buildScans } from "@commissure/compute/analyses/joint-gcn/prepare";
import { stackRows } from "@commissure/compute/models/outcomes";
import { MODALITIES, triangleOf } from "@commissure/science/joint-gcn/graph";
import { FAMILY_WISE_RATE, testAgainstNulls } from "@commissure/science/joint-gcn/maps/null";
import { simulatePlantedCohort } from "@commissure/science/joint-gcn/planted-cohort";
import { firstIntegers, pick } from "@commissure/science/prediction/problem";
import { shuffleGroups } from "@commissure/science/prediction/shuffle";
import { groupedFolds } from "@commissure/science/prediction/splits";
import { createRandom } from "@commissure/science/random/random";
import { mean, pearson } from "@commissure/science/statistics/descriptive";
import { printTable } from "../src/timing.ts";
import { datasetOf, withThreads } from "./threads.ts";

const [PEOPLE, REGIONS, NULLS, EPOCHS] = [40, 16, 19, 30];
const runs = Number(process.argv[2] ?? 100);
const people = firstIntegers(3 * PEOPLE).map((visit) => visit / 3);
const kinship = { groups: people, people, sites: new Int32Array(people.length) };

await withThreads(async (threads) => {
  const outcomes: { smallestP: number; r: number }[] = [];
  for (let seed = 1; seed <= runs; seed++) {
    const random = createRandom(seed, 1);
    const cohort = simulatePlantedCohort(PEOPLE, REGIONS, seed);
    const [fc, sc] = MODALITIES.map(
      (modality) =>
        stackRows(
          Array.from(people, (person) =>
            triangleOf(cohort.connectomes, modality, person).map(
              (value) => value * (1 + 0.01 * random.normal()),
            ),
          ),
        ).values,
    );
    const connectomes = { regionCount: REGIONS, count: people.length, fc, sc };
    const start = datasetOf(connectomes, pick(random.shuffle(cohort.ages), people), people);
    const data = {
      ...start,
      scans: await buildScans(threads, connectomes, 0),
      settings: { ...start.settings, epochs: EPOCHS },
    };
    const [fold] = groupedFolds(people, 2, random);
    const everyone = { train: firstIntegers(people.length), test: new Int32Array() };
    const nulls = Array.from({ length: NULLS }, () => ({
      ...everyone,
      donors: shuffleGroups(kinship, random),
    }));
    const fits = [fold, everyone, ...nulls].map(
      (fit, index): Fit => ({ ...fit, model: "joint-gcn", stream: [seed, index] }),
    );
    const [tested, ...whole] = await threads.map(fitTask, data, fits, { label: "", share: 0 });
    const [observed, ...shuffled] = whole.map(({ coupling }) => coupling?.beta as Float64Array);
    outcomes.push({
      smallestP: Math.min(...testAgainstNulls(observed, shuffled).p),
      r: pearson(tested.predicted, pick(data.target, fold.test)),
    });
  }
  const passed = outcomes.filter(({ smallestP }) => smallestP <= FAMILY_WISE_RATE).length;
  printTable(
    ["Runs", "With a region at p ≤ 0.05", "Mean smallest p (0.525 if valid)", "Mean test r"],
    [[runs, passed, mean(outcomes.map(({ smallestP }) => smallestP)), mean(outcomes.map(({ r }) => r))]],
  );
});
