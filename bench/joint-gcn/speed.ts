// Joint-GCN beside PyTorch on a simulated cohort: the same folds, model and epochs, one fold per core.
// Neither side's time includes building the graphs.
//   node bench/joint-gcn/speed.ts [REGIONS] [VISITS] [EPOCHS...]
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fitTask } from "@commissure/compute/analyses/joint-gcn/fit-task";
import { buildScans } from "@commissure/compute/analyses/joint-gcn/prepare";
import { buildGraph, MODALITIES, triangleOf } from "@commissure/science/joint-gcn/graph";
import { simulatePlantedCohort } from "@commissure/science/joint-gcn/planted-cohort";
import type { Scans } from "@commissure/science/joint-gcn/scans";
import { firstIntegers, pick } from "@commissure/science/prediction/problem";
import { groupedFolds } from "@commissure/science/prediction/splits";
import { createRandom } from "@commissure/science/random/random";
import { mean, pearson } from "@commissure/science/statistics/descriptive";
import { runPython } from "../src/python.ts";
import { hardware, printTable } from "../src/timing.ts";
import { datasetOf, withThreads } from "./threads.ts";

const [regionCount = 80, visits = 2000, ...ladder] = process.argv.slice(2).map(Number);
const cores = availableParallelism();
const { connectomes, ages } = simulatePlantedCohort(visits, regionCount, 1);
// One fold for each core, so that none idles on either side.
const folds = groupedFolds(firstIntegers(visits), Math.max(5, cores), createRandom(1)).slice(0, cores);
const folder = mkdtempSync(join(tmpdir(), "joint-gcn-"));

interface Timing {
  seconds: number;
  cpuSeconds: number;
  r: number;
}

function writePeerInputs(scans: Scans): void {
  for (let scan = 0; scan < visits; scan++) {
    for (const modality of MODALITIES) {
      const { adjacency, features } = buildGraph(
        modality,
        triangleOf(connectomes, modality, scan),
        regionCount,
      );
      appendFileSync(
        join(folder, "graphs"),
        new Uint8Array(
          new Float32Array(adjacency).map((value, at) => value * features[at % regionCount]).buffer,
        ),
      );
    }
  }
  for (const name of ["features", "descriptive"] as const)
    writeFileSync(join(folder, name), scans[name].slice());
  const plan = {
    regionCount,
    cores,
    ages: [...ages],
    folds: folds.map(({ train, test }) => ({ train: [...train], test: [...test] })),
  };
  writeFileSync(join(folder, "plan.json"), JSON.stringify(plan));
}

await withThreads(async (threads) => {
  const data = { ...datasetOf(connectomes, ages), scans: await buildScans(threads, connectomes, 0) };
  writePeerInputs(data.scans);
  async function ours(epochs: number): Promise<Timing> {
    const fits = folds.map((fold, index) => ({
      ...fold,
      model: "joint-gcn" as const,
      stream: [index] as [number],
    }));
    const [startedAt, usage] = [performance.now(), process.cpuUsage()];
    const results = await threads.map(fitTask, { ...data, settings: { ...data.settings, epochs } }, fits, {
      label: "",
      share: 0,
    });
    const seconds = (performance.now() - startedAt) / 1000;
    const { user, system } = process.cpuUsage(usage);
    return {
      seconds,
      cpuSeconds: (user + system) / 1e6,
      r: mean(results.map(({ predicted }, index) => pearson(predicted, pick(ages, folds[index].test)))),
    };
  }
  await ours(2);
  const rows: (string | number)[][] = [];
  for (const epochs of ladder.length > 0 ? ladder : [30]) {
    const peer = (style: string): Promise<Timing> =>
      runPython(new URL("torch_peer.py", import.meta.url), folder, String(epochs), style);
    const timings = {
      PyTorch: await peer("stock"),
      Commissure: await ours(epochs),
      "PyTorch, hand-made dropout and pooling": await peer("tuned"),
    };
    const steps = epochs * Math.ceil(folds[0].train.length / 64) * cores;
    for (const [name, { seconds, cpuSeconds, r }] of Object.entries(timings)) {
      const base = timings.Commissure;
      rows.push([
        epochs,
        name,
        seconds,
        (1000 * seconds) / steps,
        seconds / base.seconds,
        (1000 * cpuSeconds) / steps,
        cpuSeconds / base.cpuSeconds,
        r,
      ]);
    }
  }
  console.log(`${visits} simulated visits, ${regionCount} regions, ${cores} folds at once; ${hardware()}`);
  printTable(
    [
      "Epochs",
      "Runtime",
      "Seconds",
      "ms per step over all cores",
      "Times ours",
      "CPU ms per step",
      "Times ours",
      "Test r",
    ],
    rows,
  );
}).finally(() => rmSync(folder, { recursive: true }));
