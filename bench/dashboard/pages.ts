/** How long each page takes on a warm server: `node bench/dashboard/pages.ts`. */
import { settled } from "@commissure/e2e/browser";
import { hardware, printTable } from "../src/timing.ts";
import { LARGE_STUDY, withDashboard } from "./setup.ts";

const REPEATS = 3;
const QUIET_MS = 150;

await withDashboard(async (page, server, study) => {
  const { cohorts, runs } = await server.graphql("{ cohorts { id } runs { nodes { id analysis state } } }");
  const finished = (runs.nodes as { id: string; analysis: string; state: string }[]).filter(
    ({ state }) => state === "SUCCEEDED",
  );
  const paths = new Map([
    ["Studies", "/"],
    [`Study (${LARGE_STUDY.visitCount} visits)`, `/study/?id=${study}`],
    ["Import", "/import/"],
    ["Cohorts", "/cohorts/"],
    ["Cohort", `/cohort/?id=${cohorts[0].id}`],
    ["New cohort", "/cohorts/new/"],
    ["Explorer (400 regions)", `/explorer/?data=study:${study}`],
    ["Runs", "/runs/"],
    ["New run", "/runs/new/?analysis=joint-ggm"],
    ...finished.map(({ id, analysis }): [string, string] => [`Result: ${analysis}`, `/run/?id=${id}`]),
  ]);
  const wanted = new RegExp(process.argv[2] ?? "", "i");

  /** From asking for the address to the frame that shows the page's last change. */
  async function load(path: string): Promise<number> {
    await page.goto(path);
    for (let before = -1; ; await page.waitForTimeout(QUIET_MS)) {
      await settled(page);
      const last = await page.evaluate<number>("probe.lastChangeAt");
      if (last === before) return last;
      before = last;
    }
  }

  const rows: [string, number, number][] = [];
  for (const [name, path] of [...paths].filter(([each]) => wanted.test(each))) {
    await load(path);
    const times: number[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) times.push(await load(path));
    times.sort((a, b) => a - b);
    rows.push([name, times[1], times[REPEATS - 1]]);
  }
  printTable(["Page, loaded afresh", "Median (ms)", "Slowest (ms)"], rows);
  console.log(hardware());
});
