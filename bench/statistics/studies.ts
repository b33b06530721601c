import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { convertFc } from "@commissure/compute/data/matrices";
import { sharedFloats, stackRows } from "@commissure/compute/models/outcomes";
import { pairCount } from "@commissure/science/connectome/triangle";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import { shellRegions } from "@commissure/science/simulation/regions";
import { simulateStudy } from "@commissure/science/simulation/study";
import { runPython } from "../src/python.ts";

/** FC as Fisher z, and one value per visit in each column. Peers read the same two files. */
export interface BenchStudy extends Record<"age" | "sex" | "motion" | "site", number[]> {
  regionCount: number;
  edges: Outcomes;
}

async function writeSimulated(folder: string): Promise<void> {
  const regionCount = 264;
  const design = { visitCount: 500, seed: 1, siteCount: 5, returnRate: 0, siblingRate: 0 };
  const { visits, fc } = simulateStudy({ ...design, regions: shellRegions(regionCount) });
  const { values } = stackRows(visits.map((_, visit) => fc(visit)));
  convertFc(values, "r", "z");
  const [age, motion, site] = (["age", "motion", "site"] as const).map((name) =>
    visits.map((visit) => visit[name]),
  );
  const sex = visits.map((visit) => Number(visit.sex === "male"));
  await writeFile(join(folder, "fc.f32"), values);
  await writeFile(join(folder, "study.json"), JSON.stringify({ regionCount, age, sex, motion, site }));
}

export async function prepareStudy(name: string, folder: string): Promise<BenchStudy> {
  if (name === "nki") {
    const data = process.env.COMMISSURE_TEST_DATA;
    if (!data) throw new Error("Set COMMISSURE_TEST_DATA to the folder that holds nki-rockland.tar.xz.");
    await runPython(new URL("nki.py", import.meta.url), join(data, "nki-rockland.tar.xz"), folder);
  } else await writeSimulated(folder);
  const study = JSON.parse(await readFile(join(folder, "study.json"), "utf8"));
  const bytes = await readFile(join(folder, "fc.f32"));
  const values = sharedFloats(bytes.length / 4);
  new Uint8Array(values.buffer).set(bytes);
  return { ...study, edges: { values, width: pairCount(study.regionCount) } };
}
