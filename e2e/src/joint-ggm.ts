import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pairCount, pairIndex } from "@commissure/science/connectome/triangle";
import { expect } from "vitest";
import { temporaryFolder } from "./process.ts";
import { readTsv } from "./result-files.ts";
import { jobEnded, startRun } from "./runs.ts";
import type { Answer } from "./server.ts";
import { server } from "./shared-server.ts";

/** The planted graphs and the ways of running that the joint graphical model's tests share. */

export const REGIONS = 30;
export const AGES = [9, 12, 15, 17, 20];

/** A steady chain through R11–R20, a star on R1 from the third group on, one late loss and one passing edge. */
export const GRAPHS = AGES.map((_, k) => {
  const graph = new Float64Array(pairCount(REGIONS));
  const join = (i: number, j: number, entry = -0.3) =>
    graph.fill(entry, pairIndex(REGIONS, i - 1, j - 1), pairIndex(REGIONS, i - 1, j - 1) + 1);
  for (let region = 11; region < 20; region++) join(region, region + 1);
  // This pair fixes the diagonal, so that steady edges keep their strength.
  join(29, 30, -0.75);
  if (k > 1) for (const leaf of [2, 3, 4, 5]) join(1, leaf, -0.35);
  if (k < 3) join(21, 22, -0.5);
  if (k === 2) join(23, 24, -0.6);
  return graph;
});

export async function run(study: string, ...settings: string[]) {
  const out = temporaryFolder();
  await server.json(
    "run",
    "joint-ggm",
    "--study",
    study,
    ...settings.flatMap((setting) => ["--set", setting]),
    "--out",
    out,
  );
  const summary = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  return { summary, table: (name: string) => readTsv(out, `${name}.tsv`) };
}

export async function resultFields(id: string, fields: string): Promise<Answer> {
  return (await server.graphql(`query ($id: ID!) { run(id: $id) { jointGgm { ${fields} } } }`, { id })).run
    .jointGgm;
}

export async function quickRun(study: string, parameters: object, fields: string): Promise<Answer> {
  const id = await startRun(server, "joint-ggm", study, { refits: 0, ...parameters });
  expect(await jobEnded(server, id)).toMatchObject({ state: "SUCCEEDED", error: null });
  return resultFields(id, fields);
}

export async function refusal(study: string, parameters: object): Promise<string> {
  return (await jobEnded(server, await startRun(server, "joint-ggm", study, parameters))).error;
}

export const named = (rows: Record<string, string>[]) =>
  rows.map(({ source, target, pattern }) => `${source} ${target} ${pattern}`).sort();

export const PLANTED = [
  "R1 R2 consistent-development",
  "R1 R3 consistent-development",
  "R1 R4 consistent-development",
  "R1 R5 consistent-development",
  "R21 R22 late-puberty",
  "R23 R24 temporal-change",
];
