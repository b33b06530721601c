import type { StudyFolder, StudyFolderDesign } from "@commissure/compute/demo/write-study";

import { pairIndex } from "@commissure/science/connectome/triangle";
import { pearson, sum } from "@commissure/science/statistics/descriptive";
import { beforeAll, describe, expect, test } from "vitest";
import { type Analysed, analyse, shareFound, significantRows } from "../src/analyse.ts";
import { temporaryFolder } from "../src/process.ts";
import { readTsv, unpackFloats, unpackInts } from "../src/result-files.ts";
import { server } from "../src/shared-server.ts";
import { importSimulated } from "../src/simulated-study.ts";

// No other test uses this many regions, so the query across results sees these studies alone.
const REGIONS = 41;
const [FIRST, SECOND] = ["effects-first", "effects-second"];
let first: StudyFolder;
let age: Analysed;

const cohort = async (name: string, study: string, ...conditions: object[]) => {
  const criteria = { studies: [study], conditions, maxMotion: null };
  await server.graphql(
    "mutation ($name: String!, $criteria: CohortCriteria!) { createCohort(name: $name, criteria: $criteria) { id } }",
    { name, criteria },
  );
  return { cohort: name };
};

beforeAll(async () => {
  const kinds: StudyFolderDesign["kinds"] = ["sc", "fc", "regional"];
  [first] = await Promise.all([
    importSimulated(server, FIRST, { atlas: REGIONS, visitCount: 180, seed: 72, kinds }),
    importSimulated(server, SECOND, {
      atlas: REGIONS,
      visitCount: 150,
      seed: 73,
      returnRate: 0,
      siblingRate: 0,
      kinds,
    }),
  ]);
  age = await analyse(server, "edge-model", [FIRST], { permutations: 999 });
});

describe("edge-model", () => {
  test("finds the planted age effect, adjusting for site and for repeat visits unasked", async () => {
    expect(age.report.summary).toMatchObject({
      model: "age + sex + motion + site",
      effects: [{ robust: true }],
    });
    const { edgeModel, networks } = await age.fields(
      "edgeModel { effects { unit map { estimate significant } familyWiseP blocks { positiveEdges negativeEdges } } } networks { edgeCount }",
    );
    const [{ unit, map, familyWiseP, blocks }] = edgeModel.effects;
    const found = [...unpackInts(map.significant)];
    expect(unit).toBe("Fisher z per year");
    expect(shareFound(first.truth.strengthening, found)).toBe(1);
    for (const pair of first.truth.strengthening) expect(unpackFloats(familyWiseP)[pair]).toBeLessThan(0.05);
    expect(networks).toEqual([{ edgeCount: found.length }]);
    expect(sum(blocks.map((block) => block.positiveEdges + block.negativeEdges))).toBe(found.length);
  });

  test("writes the planted group difference as one component, with the sign that its name says", async () => {
    const out = temporaryFolder();
    const settings = [
      "test=group",
      "reference=control",
      "correction=nbs",
      "permutations=999",
      "sites=combat",
    ];
    await server.json(
      "run",
      "edge-model",
      "--study",
      SECOND,
      ...settings.flatMap((setting) => ["--set", setting]),
      "--out",
      out,
    );
    const edges = readTsv(out, "edges.tsv");
    expect(Object.keys(edges[0]).slice(0, 5)).toEqual(["source", "target", "estimate", "p", "significant"]);
    expect(shareFound(first.truth.groupDifference, significantRows(edges))).toBe(1);
    expect(readTsv(out, "components.tsv").filter((row) => row.significant === "true")).toMatchObject([
      { sign: "negative", effect: "group (case − control)" },
    ]);
  });

  test("finds SC's planted growth, and nothing for a phenotype that has no effect", async () => {
    const structural = await (
      await analyse(server, "edge-model", [SECOND], { modality: "sc", permutations: 0 })
    ).table("edges");
    expect(shareFound(first.truth.strengthening, significantRows(structural))).toBeGreaterThan(0.9);
    const noise = await analyse(server, "edge-model", [FIRST], { test: "score", permutations: 199 });
    expect(noise.report.summary.effects).toMatchObject([
      { positive: 0, negative: 0, familyWise: 0, components: 0 },
    ]);
  });

  test.each([
    [{ model: "sex + motion" }, /no term "age"/],
    [{ model: "age + heigth" }, /no column "heigth"/],
    [{ model: "spline(age)", test: "spline(age)" }, /trajectories/],
    [{ test: "study" }, /cannot be tested/],
    [{ test: "group", reference: "patients" }, /no group "patients"/],
    [{ correction: "max", permutations: 5 }, /fewer than 19/],
  ])("refuses %j with the cause", async (parameters, message) => {
    await expect(analyse(server, "edge-model", [FIRST], parameters)).rejects.toThrow(message);
  });
});

describe("compare", () => {
  const failures = async (run: Analysed) =>
    (await run.table("comparability")).filter(({ status }) => status === "fail").map(({ check }) => check);

  test("finds the planted difference between two cohorts of one study, and replicates it", async () => {
    const pairOf = (study: string) =>
      Promise.all(
        ["control", "case"].map((group) =>
          cohort(`${study} ${group}`, study, { column: "group", oneOf: [group] }),
        ),
      );
    const run = await analyse(server, "compare", await pairOf(FIRST), { permutations: 199 });
    const edges = await run.table("edges");
    expect(shareFound(first.truth.groupDifference, significantRows(edges))).toBe(1);
    expect(Number(edges[first.truth.groupDifference[0]].high)).toBeLessThan(0);
    const [agreement] = await (
      await analyse(server, "replicate", await pairOf(SECOND), { run: run.id })
    ).table("agreement");
    expect(Number(agreement.replicated)).toBeGreaterThanOrEqual(first.truth.groupDifference.length);
  });

  test("reports nothing for studies whose sites only share their names, and offers replication", async () => {
    const run = await analyse(server, "compare", [FIRST, SECOND]);
    expect(await failures(run)).toEqual(["site"]);
    expect(significantRows(await run.table("edges"))).toEqual([]);
    expect(await run.fields("comparison { comparable advice } networks { id }")).toEqual({
      comparison: { comparable: false, advice: expect.stringMatching(/replicate/) },
      networks: [],
    });
    await expect(analyse(server, "replicate", [FIRST, SECOND], { run: run.id })).rejects.toThrow(
      /could not be compared|original run/,
    );
  });

  test("refuses cohorts at different sites, and at different ages unless age is the question", async () => {
    const sites = await Promise.all(
      [1, 2].map((site) =>
        cohort(`effects site ${site}`, FIRST, { column: "site", oneOf: [`Site ${site}`] }),
      ),
    );
    expect(await failures(await analyse(server, "compare", sites))).toEqual(["site"]);
    const ages = [
      await cohort("effects young", FIRST, { column: "age", below: 13 }),
      await cohort("effects old", FIRST, { column: "age", above: 18 }),
    ];
    expect(await failures(await analyse(server, "compare", ages))).toEqual(["age"]);
    const unmatched = await analyse(server, "compare", ages, { matchAges: false, permutations: 0 });
    expect(shareFound(first.truth.strengthening, significantRows(await unmatched.table("edges")))).toBe(1);
  });
});

describe("replicate", () => {
  test("confirms the age effect, pools it over sites, and feeds the query across results", async () => {
    const run = await analyse(server, "replicate", [SECOND], { run: age.id });
    const { replication } = await run.fields(
      `replication { atlas { id } effects { studies { estimate } agreement { correlation p replicated }
        forest(position: ${first.truth.strengthening[0]}) { rows { original weight } pooled { low high } i2 } } }`,
    );
    const [{ studies, agreement, forest }] = replication.effects;
    expect(forest.rows.map(({ original }) => original)).toEqual([true, true, true, false, false, false]);
    expect(sum(forest.rows.map(({ weight }) => weight))).toBeCloseTo(1, 9);
    expect(forest.pooled.low).toBeLessThan(0.025);
    expect(forest.pooled.high).toBeGreaterThan(0.025);
    expect(agreement[0].correlation).toBeCloseTo(
      pearson(unpackFloats(studies[0].estimate), unpackFloats(studies[1].estimate)),
      5,
    );
    expect(agreement[0].p).toBeLessThan(0.001);

    const query = `query ($studies: Int!) { convergentEdges(atlas: "${replication.atlas.id}", studies: $studies, first: 100) { nodes { source { index } target { index } structuralSupport } } }`;
    const { nodes } = (await server.graphql(query, { studies: 2 })).convergentEdges;
    const pairs = nodes.map(({ source, target }) => pairIndex(REGIONS, source.index, target.index));
    expect(shareFound(first.truth.strengthening, pairs)).toBe(1);
    for (const pair of pairs) expect(first.sc(0)[pair]).toBeGreaterThan(0);
    expect((await server.graphql(query, { studies: 3 })).convergentEdges.nodes).toEqual([]);
  });

  test("compares regional maps, learned networks and coupling maps with chance", async () => {
    const again = async (analysis: string, parameters: object) =>
      analyse(server, "replicate", [SECOND], {
        run: (await analyse(server, analysis, [FIRST], parameters)).id,
        by: "study",
      });
    const curves = await again("trajectories", { measure: "coupling", splitBy: "sex" });
    expect(curves.report.notes.join()).not.toMatch(/Too few people/);
    const [regional] = await curves.table("agreement");
    expect(Number(regional.p)).toBeLessThan(0.05);
    const [overlap] = await (
      await again("joint-ggm", { bins: [8, 15, 23], refits: 0, input: "regional" })
    ).table("overlap");
    expect(overlap).toMatchObject({ network: "any group", p: "0.001" });
    const [coupling] = await (await again("measures", { densities: [0.1], nulls: 0 })).table("coupling");
    expect(Number(coupling.p)).toBeLessThan(0.05);
  });

  test("refuses the original's own people", async () => {
    await expect(analyse(server, "replicate", [FIRST], { run: age.id })).rejects.toThrow(
      /was in the original run/,
    );
  });
});
