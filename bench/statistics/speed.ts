// Times the statistics beside their peers, with every core open to both sides.
// node bench/statistics/speed.ts [nki|simulated] [PEER...]
import { mkdtempDisposable } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { inferEdges } from "@commissure/compute/analyses/edge-model/inference";
import { inferenceParameters } from "@commissure/compute/analyses/edge-model/parameters";
import { toInput } from "@commissure/compute/executors/input";
import { createThreadExecutor } from "@commissure/compute/executors/threads";
import type { JobContext } from "@commissure/compute/jobs/context";
import { measureTask } from "@commissure/compute/measures/measure-visit";
import { blocksOf, ranges } from "@commissure/compute/models/outcomes";
import { rowsOf } from "@commissure/science/edge-model/outcomes";
import { applyCombat, fitCombat } from "@commissure/science/harmonisation/combat";
import { shellRegions } from "@commissure/science/simulation/regions";
import pMap from "p-map";
import { runPython } from "../src/python.ts";
import { hardware, medianSeconds, printTable } from "../src/timing.ts";
import { prepareStudy } from "./studies.ts";

const [studyName = "nki", ...chosen] = process.argv.slice(2);
await using folder = await mkdtempDisposable(join(tmpdir(), "commissure-bench-"));
const { edges, regionCount, site, ...columns } = await prepareStudy(studyName, folder.path);
const [age, sex, motion] = [columns.age, columns.sex, columns.motion].map((values) =>
  Float64Array.from(values),
);
const regions = shellRegions(regionCount).map((region, index) => ({ ...region, index }));
const atlas = { id: "", name: "", description: "", builtIn: false, regions };

const threads = createThreadExecutor(availableParallelism());
const context: Pick<JobContext, "map" | "requireMemory"> = {
  requireMemory: () => {},
  map: (task, shared, chunks) => {
    const request = { jobId: "", task: task.name, shared: toInput(shared), onProgress: (): void => {} };
    const run = (chunk: unknown): Promise<never> =>
      threads.run({
        ...request,
        chunk: toInput(chunk),
        signal: new AbortController().signal,
      }) as Promise<never>;
    return pMap(chunks, run, { concurrency: threads.capacity });
  },
};

/** The whole analysis: fits, intervals, FDR, and both the max statistic and the components. Gives the largest t. */
async function permute(tested: Float64Array, nuisance: Float64Array[]): Promise<number> {
  const contrasts = [{ name: "", per: "", model: { tested, nuisance } }];
  const problem = { atlas, edges: { ...edges, measurements: [] }, contrasts };
  const [{ estimate, se }] = (await inferEdges(context, problem, inferenceParameters.parse({}))).effects;
  return estimate
    .subarray(0, edges.width)
    .reduce((largest, value, at) => Math.max(largest, Math.abs(value / se[at])), 0);
}

/** Gives the first visit's global efficiency. */
async function paths(): Promise<number> {
  const settings = { modality: "fc" as const, densities: [0.15], weighted: true, nulls: 0 };
  const shared = {
    families: ["paths" as const],
    settings,
    blocks: blocksOf(atlas),
    matrices: { fc: edges.values },
  };
  const results = await context.map(measureTask, shared, ranges(age.length, 8), { label: "", share: 1 });
  return results[0][0][0][2];
}

/** Gives the first harmonised value. */
function combat(): number {
  const covariates = [age, sex].map((values) => ({ name: "", values }));
  const data = { rows: rowsOf(edges), sites: site.map(String), covariates };
  return applyCombat(fitCombat(data), data).rows[0][0];
}

const cases: [work: string, peer: string, ours: () => number | Promise<number>][] = [
  [
    "5,000 max-statistic permutations, two covariates (peer scaled from 500 on the simulated study)",
    "nilearn",
    () => permute(age, [sex, motion]),
  ],
  [
    "Network-based statistic, 5,000 permutations (peer scaled from 4)",
    "bctpy-components",
    () => permute(sex, []),
  ],
  ["Paths, betweenness and efficiency at 15% (peer scaled from 200 visits at most)", "igraph", paths],
  ["The same (peer scaled from 4 visits)", "bctpy-paths", paths],
  ["ComBat, five sites", "neuroCombat", combat],
];

const rows: (string | number)[][] = [];
for (const [work, peer, ours] of cases.filter(([, name]) => chosen.length === 0 || chosen.includes(name))) {
  const seconds = await medianSeconds(3, ours);
  const theirs = await runPython<{ seconds: number; check: number | null }>(
    new URL("peers.py", import.meta.url),
    folder.path,
    peer,
  );
  const check = await ours();
  if (theirs.check !== null && !(Math.abs(check / theirs.check - 1) < 1e-3)) {
    throw new Error(`${peer} gives ${theirs.check} where we give ${check}.`);
  }
  rows.push([work, peer, theirs.seconds, seconds, theirs.seconds / seconds]);
}
await threads.close();
console.log(`${studyName}: ${age.length} visits, ${regionCount} regions. ${hardware()}\n`);
printTable(["Work", "Peer", "Peer, s", "Commissure, s", "Ratio"], rows);
