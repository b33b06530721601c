// The server's peak memory, without Neo4j, during a joint-gcn run on a simulated study. It needs Linux.
// Memory does not depend on the epochs, so there is only one.
//   node bench/joint-gcn/memory.ts [REGIONS] [VISITS] [REPEATS]
import { readFileSync, rmSync } from "node:fs";
import { startServer } from "@commissure/e2e/server";
import { importSimulated } from "@commissure/e2e/simulated-study";
import { hardware, printTable, secondsOf } from "../src/timing.ts";

const [regions = 200, visits = 2000, repeats = 10] = process.argv.slice(2).map(Number);

const importer = await startServer();
await importSimulated(importer, "simulated", { atlas: regions, visitCount: visits, seed: 1 }).finally(
  importer.stop,
);

// A new process, so that its peak is the run's and not the import's.
const server = await startServer({ home: importer.home });
try {
  const settings = [`repeats=${repeats}`, "epochs=1"].flatMap((setting) => ["--set", setting]);
  const seconds = await secondsOf(() => server.json("run", "joint-gcn", "--study", "simulated", ...settings));
  const kilobytes = /VmHWM:\s*(\d+)/.exec(
    readFileSync(`/proc/${server.launched.process.pid}/status`, "utf8"),
  )?.[1];
  console.log(hardware());
  printTable(
    ["Regions", "Visits", "Repeats", "Seconds", "Peak GB"],
    [[regions, visits, repeats, seconds, (Number(kilobytes) * 1024) / 1e9]],
  );
} finally {
  await server.stop();
  rmSync(server.home, { recursive: true });
}
