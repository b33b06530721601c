import { DEMO_STUDIES, NORTH } from "@commissure/compute/demo/plan";
import { builtInAtlas } from "@commissure/formats/atlases/built-in";
import { pairIndex } from "@commissure/science/connectome/triangle";
import { simulateStudy } from "@commissure/science/simulation/study";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MANUAL_PAGES } from "../src/manual/pages.ts";
import { Reader } from "../src/manual/reader.ts";
import { startServer } from "../src/server.ts";

/** The manual restarts and backs up its server, so the demo has one to itself. */
let reader, demoIds;

const { regions } = builtInAtlas(DEMO_STUDIES[NORTH].atlas);
const { truth } = simulateStudy({ ...DEMO_STUDIES[NORTH], regions });
const regionOf = (label) => regions.findIndex((region) => region.label === label);
const pairOf = ({ source, target }) => pairIndex(regions.length, regionOf(source), regionOf(target));
const share = (some, among) => some.filter((item) => among.includes(item)).length / some.length;

const demoRuns = async () =>
  (
    await reader.server.graphql(
      "{ runs(first: 1000) { nodes { id analysis title state createdBy report { notes } } } }",
    )
  ).runs.nodes.filter(({ createdBy }) => createdBy === "demo");

async function rowsOf(analysis, table) {
  const { id } = (await demoRuns()).find((run) => run.analysis === analysis && !run.title.endsWith("south"));
  return parse(await (await reader.server.fetch(`/download/runs/${id}/tables/${table}.tsv`)).text(), {
    delimiter: "\t",
    columns: true,
  });
}

const significantPairs = async (analysis) =>
  (await rowsOf(analysis, "edges")).filter((edge) => edge.significant === "true").map(pairOf);

beforeAll(async () => {
  reader = new Reader(await startServer({ args: ["--demo"] }));
  demoIds = (await reader.server.graphql("{ demoStudies { id } }")).demoStudies.map(({ id }) => id);
}, 600_000);

afterAll(() => reader?.server.stop());

test("the demo has a finished run of every analysis, all labelled simulated", async () => {
  const { analyses, demoStudies } = await reader.server.graphql(
    "{ analyses { name } demoStudies { simulated } }",
  );
  const runs = await demoRuns();
  expect(demoStudies).toEqual([{ simulated: true }, { simulated: true }]);
  expect(new Set(runs.map((run) => run.analysis))).toEqual(new Set(analyses.map(({ name }) => name)));
  expect(
    runs.filter(({ state, report }) => state !== "SUCCEEDED" || !/simulated/.test(report.notes[0])),
  ).toEqual([]);
});

test("its runs find what was planted", async () => {
  expect(share(truth.strengthening, await significantPairs("edge-model"))).toBeGreaterThan(0.9);
  expect(share(truth.groupDifference, await significantPairs("compare"))).toBeGreaterThan(0.9);

  const { early, late, transient } = truth.partial;
  const changes = (await rowsOf("joint-ggm", "changes")).map(pairOf);
  expect(share([...early, ...late, ...transient], changes)).toBeGreaterThan(0.8);
  expect(share(changes, [...early, ...late, ...transient])).toBeGreaterThan(0.8);

  const byBeta = (await rowsOf("joint-gcn", "coupling")).sort((a, b) => Math.abs(b.beta) - Math.abs(a.beta));
  expect(
    share(
      byBeta.slice(0, truth.coupling.length).map(({ region }) => regionOf(region)),
      truth.coupling,
    ),
  ).toBeGreaterThan(0.7);
});

test("asking again adds nothing", async () => {
  const before = await demoRuns();
  await reader.server.graphql("mutation { createDemo { id } }");
  expect(await demoRuns()).toEqual(before);
});

describe("the manual's examples work on the demo:", () => {
  test.each(MANUAL_PAGES)("%s", async (page) => {
    const runs = (await demoRuns()).filter(({ title }) => !title.endsWith("on demo-south"));
    expect(await reader.follow(page, runs)).toEqual([]);
  });
});

test("removing the demo leaves nothing of it", async () => {
  await reader.server.graphql("mutation { removeDemo }");
  const left = await reader.server.cypher(
    "MATCH (node:Study|Visit|Cohort|Network|Job) WHERE any(id IN $ids WHERE id IN [node.id, node.studyId] OR id IN node.studyIds) RETURN count(node) AS count",
    { ids: demoIds },
  );
  expect([demoIds.length, left]).toEqual([2, [{ count: 0 }]]);
});
