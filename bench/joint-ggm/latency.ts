// From the mutation to a readable result on a fresh server, as when someone drags the age bins. Simulated data.
// node bench/joint-ggm/latency.ts [--regions 264] [--size 100]
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { jobNow, startRun } from "@commissure/e2e/runs";
import { startServer } from "@commissure/e2e/server";
import { importTabled } from "@commissure/e2e/tabled-study";
import { createRandom } from "@commissure/science/random/random";
import { hardware, printTable, secondsOf } from "../src/timing.ts";
import { paperSetting, simulate } from "./cases.ts";

const { values: options } = parseArgs({
  options: { regions: { type: "string", default: "264" }, size: { type: "string", default: "100" } },
});
const [regionCount, size] = [options.regions, options.size].map(Number);
const { values } = simulate({ ...paperSetting("scale-free", size), regionCount }, createRandom(1));
const visits = values.map((regional, person) => ({
  cells: { participant_id: `p${person}`, age: 8 + (3 * person) / size },
  regional,
}));

const PAGE = `query ($id: ID!) { run(id: $id) { report { computeSeconds } jointGgm {
  groups { label scores network { packedEdges { source target weight } } matchedMeasures { efficiency } }
  patterns { pattern tier source target hubs { region { label } } } } } }`;

const server = await startServer();
try {
  await importTabled(server, "simulated", regionCount, visits);
  const rows: (string | number)[][] = [];
  for (const [drag, refits] of [0, 0, 0, 0, 0, 10].entries()) {
    let computeSeconds = 0;
    const seconds = await secondsOf(async () => {
      const bins = [8, 11 + drag / 10, 14, 17, 20, 23];
      const id = await startRun(server, "joint-ggm", "simulated", { bins, refits });
      while (["QUEUED", "RUNNING"].includes((await jobNow(server, id)).state)) await setTimeout(25);
      computeSeconds = (await server.graphql(PAGE, { id })).run.report.computeSeconds;
    });
    rows.push([drag + 1, refits, computeSeconds, seconds]);
  }
  console.log(`${hardware()}\nK = 5, p = ${regionCount}, n = ${size}`);
  printTable(["Run", "Refits", "Compute, s", "Mutation to result, s"], rows);
} finally {
  await server.stop();
}
