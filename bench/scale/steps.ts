import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeSimulatedStudy } from "@commissure/compute/demo/write-study";
import { temporaryFolder } from "@commissure/e2e/process";
import { startServer } from "@commissure/e2e/server";
import { secondsOf } from "../src/timing.ts";
import { cost, databaseMemory, rounded } from "./cost.ts";
import { timeLookups } from "./lookups.ts";
import { previewInBrowser, timePages } from "./pages.ts";

export interface Size {
  visits: number;
  regions: number;
}

export type Report = (step: string, figure: string) => void;

const STUDY = ["--study", "scale"];
const ON_THE_STUDY = [
  "quality",
  "joint-ggm input=regional",
  "joint-ggm input=timeseries",
  "edge-model",
  "trajectories",
  "trajectories measure=edge",
  "measures",
];

/** A study's whole life, on a server of its own. `wanted` chooses among the analyses and the pages. */
export async function timeLife({ visits, regions }: Size, wanted: RegExp, report: Report): Promise<void> {
  const folder = temporaryFolder();
  const study = await writeSimulatedStudy(folder, {
    atlas: `schaefer${regions}`,
    visitCount: visits,
    kinds: ["sc", "fc", "timeseries", "regional"],
    seed: visits + regions,
    truthSeed: 10,
  });
  let server = await startServer();
  async function command(step: string, ...args: string[]): Promise<{ run: string }> {
    let answer = { run: "" };
    report(step, await cost(server, async () => (answer = await server.json(...args))));
    return answer;
  }

  try {
    await command("Import", "import", study.manifest, "--atlas", study.atlas, ...STUDY);
    await command("Cohort", "cohort", "create", "cases", ...STUDY, "--where", "group=case");
    await server.json("cohort", "create", "controls", ...STUDY, "--where", "group=control");
    await command(
      "Mean network",
      "query",
      'mutation { materialiseNetwork(meanOf: { study: "scale" }) { id } }',
    );
    const known = await server.graphql('{ study(name: "scale") { id } cohorts { id } }');
    const pages: Record<string, string> = {
      Studies: "/",
      Study: `/study/?id=${known.study.id}`,
      Cohort: `/cohort/?id=${known.cohorts[0].id}`,
      "New cohort": "/cohorts/new/",
      Explorer: `/explorer/?data=study:${known.study.id}`,
      Runs: "/runs/",
    };

    /** Settings that choose another path through the analysis stand in the row's name. */
    async function analyse(title: string, ...args: string[]): Promise<string | undefined> {
      if (!wanted.test(title)) return undefined;
      const [name, ...settings] = title.split(" ");
      const set = settings.flatMap((setting) => ["--set", setting]);
      const { run } = await command(`\`${title}\``, "run", name, ...args, ...set);
      pages[title] = `/run/?id=${run}`;
      return run;
    }
    for (const title of ON_THE_STUDY) await analyse(title, ...STUDY);
    const brief = ["repeats=1", "epochs=2", "nulls=0"].flatMap((setting) => ["--set", setting]);
    const trained = await analyse("joint-gcn", ...STUDY, ...brief);
    if (trained) await analyse("joint-gcn-apply", ...STUDY, "--set", `run=${trained}`);
    await analyse("compare", "--cohort", "cases", "--cohort", "controls");
    if (wanted.test("replicate")) {
      const { run } = await server.json(
        "run",
        "edge-model",
        "--cohort",
        "cases",
        "--set",
        "permutations=100",
      );
      await analyse("replicate", "--cohort", "controls", "--set", `run=${run}`);
    }

    if (wanted.test("pages")) {
      for (const [name, milliseconds] of await timeLookups(server, "scale"))
        report(name, `${milliseconds} ms`);
      report(
        "Upload and preview, in the dashboard",
        await cost(server, () => previewInBrowser(server, folder, `Schaefer-${regions}`)),
      );
      for (const { name, loadSeconds, queryMilliseconds, query } of await timePages(server, pages)) {
        console.error(`  The slowest query of ${name} is ${query}.`);
        report(`Page: ${name}`, `${rounded(loadSeconds)} s; ${queryMilliseconds} ms`);
      }
    }

    await command(
      "Export as NumPy",
      "export",
      ...STUDY,
      "--format",
      "npz",
      "--out",
      join(folder, "exported"),
    );
    report("Neo4j's memory", await databaseMemory(server));
    await command("Withdrawal", "withdraw", "sim-00001", ...STUDY, "--yes");
    await server.stop();
    const { home } = server;
    report("Start-up", `${rounded(await secondsOf(async () => (server = await startServer({ home }))))} s`);
    const [first] = await timePages(server, { Study: pages.Study });
    report("A study's page, first after a start", `${rounded(first.loadSeconds)} s`);
    await command("Deletion", "query", 'mutation { deleteStudy(study: "scale") }');
  } finally {
    await server.stop();
    await Promise.all([folder, server.home].map((path) => rm(path, { recursive: true })));
  }
}
