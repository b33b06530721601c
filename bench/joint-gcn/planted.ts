// The default recipe on the simulated planted-coupling cohort, beside the models that it should beat.
//   node bench/joint-gcn/planted.ts [COHORTS]
import { type Fit, fitTask } from "@commissure/compute/analyses/joint-gcn/fit-task";
import type { ModelName } from "@commissure/compute/analyses/joint-gcn/models";
import { buildScans } from "@commissure/compute/analyses/joint-gcn/prepare";
import { simulatePlantedCohort } from "@commissure/science/joint-gcn/planted-cohort";
import { firstIntegers, pick } from "@commissure/science/prediction/problem";
import { pearson, rocAuc } from "@commissure/science/statistics/descriptive";
import { printTable } from "../src/timing.ts";
import { datasetOf, withThreads } from "./threads.ts";

const MODELS: ModelName[] = ["joint-gcn", "shared-coupling", "gcn-fc", "gcn-sc", "ridge"];
const cohorts = Number(process.argv[2] ?? 3);
const [train, test] = [firstIntegers(1600), firstIntegers(2000).slice(1600)];
const stage = { label: "", share: 0 };

await withThreads(async (threads) => {
  const rows: number[][] = [];
  for (let seed = 1; seed <= cohorts; seed++) {
    const { connectomes, ages, planted } = simulatePlantedCohort(2000, 80, seed);
    const data = { ...datasetOf(connectomes, ages), scans: await buildScans(threads, connectomes, 0) };
    const fits = MODELS.map((model): Fit => ({ model, train, test, stream: [seed] }));
    const [results, published] = await Promise.all([
      threads.map(fitTask, data, fits, stage),
      threads.map(
        fitTask,
        { ...data, settings: { ...data.settings, recipe: "published" } },
        fits.slice(0, 1),
        stage,
      ),
    ]);
    const scores = [...results, ...published].map(({ predicted }) => pearson(predicted, pick(ages, test)));
    rows.push([seed, ...scores, rocAuc(results[0].coupling?.beta ?? [], planted)]);
  }
  console.log(
    "Test r on 400 of 2,000 simulated visits with 80 regions, and how well |β| ranks the planted regions.",
  );
  printTable(["Cohort", ...MODELS, "joint-gcn as published", "AUC of β"], rows);
});
