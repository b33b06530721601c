import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "@commissure/e2e/process";
import { startServer } from "@commissure/e2e/server";
import { importSimulated } from "@commissure/e2e/simulated-study";
import { createRandom } from "@commissure/science/random/random";
import { runPython } from "../src/python.ts";
import { hardware, printTable, secondsOf, sortedSeconds } from "../src/timing.ts";

/** Times cohorts, quality, export and withdrawal on a simulated study: node bench/cohorts/speed.ts [VISITS [REGIONS]] */

const [visitCount = 2000, regionCount = 100] = process.argv.slice(2).map(Number);
/** About as wide as ABIDE's table. */
const PHENOTYPES = 100;
const PREVIEWS = 100;

const PREVIEW = `query ($youngest: Float!) {
  previewCohort(criteria: { studies: ["bench"], needs: [FC], visits: FIRST, conditions: [
    { column: "age", atLeast: $youngest }, { column: "group", oneOf: ["control"] }, { column: "item_7", above: 10 }
  ] }) {
    visitCount participantCount columns candidates { ...profile }
    flow { label remainingVisits remainingParticipants lost { ...profile } }
    demographics(groupBy: "site") { ...profile }
    distributions(columns: ["age", "sex", "site", "motion", "group", "item_7"]) { bars { label candidates kept } }
  }
}
fragment profile on Profile { visitCount age { mean sd } sexes { value count } sites { value count } }`;

function widen(manifest: string): void {
  const random = createRandom(1);
  const cells = (row: number): string =>
    Array.from({ length: PHENOTYPES }, (_, item) => (row === 0 ? `item_${item}` : random.below(100))).join(
      "\t",
    );
  const lines = readFileSync(manifest, "utf8").trimEnd().split("\n");
  writeFileSync(manifest, lines.map((line, row) => `${line}\t${cells(row)}\n`).join(""));
}

const server = await startServer();
const scratch = temporaryFolder();
try {
  const study = await importSimulated(
    server,
    "bench",
    { atlas: regionCount, visitCount, seed: 1 },
    (_, { manifest }) => widen(manifest),
  );
  let youngest = 8;
  const preview = (): Promise<unknown> => {
    youngest += 0.01;
    return server.graphql(PREVIEW, { youngest });
  };
  const rows: [string, number][] = [["First cohort preview", await secondsOf(preview)]];
  const previews = await sortedSeconds(PREVIEWS, preview);
  rows.push(
    ["Cohort preview, median", previews[PREVIEWS / 2]],
    ["Cohort preview, 95th percentile", previews[0.95 * PREVIEWS - 1]],
  );

  const exporting = (format: string) => () =>
    server.json("export", "--study", "bench", "--format", format, "--out", join(scratch, format));
  const steps: [string, () => Promise<unknown>][] = [
    ["commissure cohort create", () => server.json("cohort", "create", "still", "--study", "bench")],
    [
      "Mean network of that cohort",
      () => server.graphql('mutation { materialiseNetwork(meanOf: { cohort: "still" }) { id } }'),
    ],
    ["commissure run quality", () => server.json("run", "quality", "--study", "bench")],
    ["commissure export --format npz", exporting("npz")],
    ["commissure export, as TSV", exporting("tsv")],
    ["commissure withdraw", () => server.json("withdraw", "sim-00001", "--study", "bench")],
  ];
  for (const [name, work] of steps) rows.push([name, await secondsOf(work)]);
  const peer = await runPython<number>(
    new URL("export_peer.py", import.meta.url),
    dirname(study.manifest),
    scratch,
  );
  console.log(`${visitCount} visits with SC and FC, ${regionCount} regions. ${hardware()}\n`);
  printTable(["Work", "Seconds"], [...rows, ["numpy.savetxt of the same matrices", peer]]);
  rmSync(dirname(study.manifest), { recursive: true });
} finally {
  await server.stop();
  for (const folder of [scratch, server.home]) rmSync(folder, { recursive: true });
}
