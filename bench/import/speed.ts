/**
 * Times `commissure import` of nki-rockland, graphs included, on a warm server, beside `numpy.loadtxt` reading
 * the same matrices. Needs COMMISSURE_TEST_DATA. Usage: node bench/import/speed.ts
 */
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { importArguments, unpackRealData } from "@commissure/e2e/real-studies";
import { startServer } from "@commissure/e2e/server";
import { runPython } from "../src/python.ts";
import { hardware, medianSeconds, printTable } from "../src/timing.ts";

const server = await startServer();
try {
  const root = await unpackRealData(server.home, "nki-rockland");
  let round = 0;
  const run = (...more: string[]): Promise<unknown> =>
    server.json("import", ...importArguments("nki-rockland", root), "--study", `nki-${round++}`, ...more);
  const whole = await medianSeconds(3, run);
  const preview = await medianSeconds(1, () => run("--dry-run"));
  const peer = await runPython<number>(
    new URL("loadtxt_peer.py", import.meta.url),
    join(root, "derived/participants.csv"),
    join(root, "NKI_Rockland"),
  );
  console.log(hardware());
  printTable(
    ["nki-rockland, 392 matrices", "Seconds", "Times loadtxt"],
    [
      ["numpy.loadtxt", peer, 1],
      ["commissure import --dry-run", preview, preview / peer],
      ["commissure import", whole, whole / peer],
    ],
  );
} finally {
  await server.stop();
  await rm(server.home, { recursive: true });
}
