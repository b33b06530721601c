/**
 * Times `commissure import` of simulated studies of two sizes, ten times apart, with the server's peak memory
 * (without Neo4j's, which is fixed). Usage: node bench/import/scaling.ts [VISITS=200] [REGIONS=100] [FORMAT=tsv]
 */
import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { writeSimulatedStudy } from "@commissure/compute/demo/write-study";
import { startServer } from "@commissure/e2e/server";
import { hardware, printTable, secondsOf } from "../src/timing.ts";

const [visits = "200", regions = "100", format = "tsv"] = process.argv.slice(2);
const server = await startServer();

async function residentMegabytes(): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", [
    "-o",
    "rss=",
    "-p",
    String(server.launched.process.pid),
  ]);
  return Number(stdout) / 1024;
}

try {
  const rows: (string | number)[][] = [];
  for (const [round, visitCount] of [1, 1, 10].map((times) => times * Number(visits)).entries()) {
    const design = {
      atlas: Number(regions),
      visitCount,
      seed: round,
      format: format === "npy" ? ("npy" as const) : ("tsv" as const),
    };
    const { manifest, atlas } = await writeSimulatedStudy(join(server.home, `study-${round}`), design);
    const samples = [residentMegabytes()];
    const watching = setInterval(() => samples.push(residentMegabytes()), 500);
    const seconds = await secondsOf(() =>
      server.json("import", manifest, "--atlas", atlas, "--study", `study-${round}`),
    );
    clearInterval(watching);
    // The first round warms the server.
    if (round > 0)
      rows.push([String(visitCount), regions, seconds, Math.max(...(await Promise.all(samples)))]);
  }
  console.log(hardware());
  printTable(["Visits", "Regions", "Seconds", "Peak MB"], rows);
} finally {
  await server.stop();
  await rm(server.home, { recursive: true });
}
