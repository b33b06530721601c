import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@commissure/science/random/random";
import { standardDeviation } from "@commissure/science/statistics/descriptive";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { analyse, significantRows } from "../src/analyse.ts";
import { temporaryFolder } from "../src/process.ts";
import { hasRealData, realStudy, unpackRealData } from "../src/real-studies.ts";
import { server } from "../src/shared-server.ts";

const PLANTED_REGIONS = [4, 20, 44, 60, 82];

/** Adds one shared signal to a few regions, which raises the correlations among them. */
function plant(text: string, seed: number): string {
  const random = createRandom(seed);
  const [header, ...lines] = text.trim().split("\n");
  const frames = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const signal = frames.map(random.normal);
  for (const region of PLANTED_REGIONS) {
    const size = 0.45 * standardDeviation(frames.map((frame) => frame[region]));
    for (const [at, frame] of frames.entries()) frame[region] += size * signal[at];
  }
  return [header, ...frames.map((frame) => frame.join("\t"))].join("\n");
}

describe.runIf(hasRealData)("on ABIDE and CNI", () => {
  test("compare names the preprocessing and the ages without being told, and reports nothing", async () => {
    const run = await analyse(server, "compare", [
      await realStudy(server, "abide-aal"),
      await realStudy(server, "cni-aal"),
    ]);
    const checks = Object.fromEntries(
      (await run.table("comparability")).map((row) => [row.check, `${row.status}: ${row.detail}`]),
    );
    expect(checks["preprocessing seen in the data"]).toMatch(/^fail: The global signal .* in abide-aal only/);
    expect(checks.age).toMatch(/Ages differ/);
    expect(significantRows(await run.table("edges"))).toEqual([]);
  });

  test("replicate gives a forest of the age effect across ABIDE's sites and CNI", async () => {
    const original = await analyse(server, "edge-model", [await realStudy(server, "abide-aal")], {
      model: "age+sex+motion",
      permutations: 0,
    });
    expect(new Set((await original.table("edges")).map(({ n }) => n))).toEqual(
      new Set(["348", "346", "345"]),
    );
    const run = await analyse(server, "replicate", [await realStudy(server, "cni-aal")], {
      run: original.id,
    });
    const { forest } = (
      await run.fields("replication { effects { forest { rows { study site n } pooled { n } } } }")
    ).replication.effects[0];
    expect(forest.rows.map(({ study, site }) => site ?? study)).toEqual([
      "CALTECH",
      "LEUVEN_1",
      "NYU",
      "OHSU",
      "OLIN",
      "TRINITY",
      "UCLA_1",
      "UCLA_2",
      "cni-aal",
    ]);
    expect(run.report.notes.join()).toMatch(/global signal.*Not adjusted for motion/);
  });

  test("compare finds a difference planted in a random half, imported as a study of its own", async () => {
    const root = await unpackRealData(server.home, "abide-aal");
    const fileOf = (row: Record<string, string>) =>
      join(root, "Outputs/dparsf/filt_global/rois_aal", `${row.FILE_ID}_rois_aal.1D`);
    const table = parse<Record<string, string>>(
      readFileSync(join(root, "Phenotypic_V1_0b_preprocessed1.csv")),
      { columns: true },
    );
    const people = createRandom(1).shuffle(table.filter((row) => existsSync(fileOf(row))));
    const halves = ["abide-plain", "abide-planted"];
    for (const [half, name] of halves.entries()) {
      const folder = temporaryFolder();
      const lines = people.slice(195 * half, 195 * (half + 1)).map((row, at) => {
        const text = readFileSync(fileOf(row), "utf8");
        writeFileSync(join(folder, `${at}.1D`), half ? plant(text, at) : text);
        return [
          row.FILE_ID,
          row.AGE_AT_SCAN,
          row.SEX === "1" ? "male" : "female",
          row.SITE_ID,
          row.func_mean_fd,
          `${at}.1D`,
        ].join("\t");
      });
      const manifest = join(folder, "participants.tsv");
      writeFileSync(
        manifest,
        ["participant_id\tage\tsex\tsite\tmotion\ttimeseries_file", ...lines].join("\n"),
      );
      await server.json("import", manifest, "--study", name, "--atlas", "aal116");
    }
    const run = await analyse(server, "compare", halves, { permutations: 999, correction: "max" });
    const { atlas } = (await run.fields("comparison { atlas { regions { label } } }")).comparison;
    const planted = PLANTED_REGIONS.map((region) => atlas.regions[region].label);
    const found = (await run.table("edges")).filter(({ significant }) => significant === "true");
    expect(
      found.filter(({ source, target }) => planted.includes(source) && planted.includes(target)),
    ).toHaveLength(10);
    expect(
      found.filter(({ source, target }) => !planted.includes(source) && !planted.includes(target)),
    ).toEqual([]);
  });
});
