import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pairCount, pairIndex } from "@commissure/science/connectome/triangle";
import { simulateRegional } from "@commissure/science/joint-ggm/simulation/cohorts";
import { createRandom } from "@commissure/science/random/random";
import { beforeAll, describe, expect, test } from "vitest";
import {
  AGES,
  GRAPHS,
  named,
  PLANTED,
  quickRun,
  REGIONS,
  refusal,
  resultFields,
  run,
} from "../src/joint-ggm.ts";
import { ROOT } from "../src/process.ts";
import { unpackFloats, unpackInts } from "../src/result-files.ts";
import { resultOf, startRun } from "../src/runs.ts";
import type { Answer } from "../src/server.ts";
import { server } from "../src/shared-server.ts";
import { importTabled } from "../src/tabled-study.ts";

describe("one value per region", () => {
  const study = "ggm-regional";
  let result: Awaited<ReturnType<typeof run>>;

  beforeAll(async () => {
    const random = createRandom(1);
    const visits = simulateRegional(GRAPHS, new Array(5).fill(200), REGIONS, random).map((values, person) => {
      // Unadjusted, the site's offset would join every pair. R8 is missing for many people, and R9 for one.
      const regional = values.map((value) => value + 3 * (person % 3));
      if (person % 4 === 0) regional[7] = Number.NaN;
      if (person === 1) regional[8] = Number.NaN;
      const age = person === 2 ? 30 : AGES[Math.floor(person / 200)];
      return {
        cells: {
          participant_id: `p${person}`,
          visit: "a",
          age,
          site: `site ${person % 3}`,
          family: `f${person === 4 ? 5 : person}`,
        },
        regional,
      };
    });
    const repeats = visits
      .slice(900)
      .map(({ cells, regional }) => ({ cells: { ...cells, visit: "b", age: 21 }, regional }));
    await importTabled(server, study, REGIONS, [...visits, ...repeats]);
    result = await run(study, "bins=8,12,14,16,18,23");
  });

  test("leaves out repeats, relatives and gaps, and says so", () => {
    const reasons = Object.groupBy(result.table("excluded"), ({ reason }) => reason);
    expect(
      Object.fromEntries(Object.entries(reasons).map(([reason, rows]) => [reason, rows?.length])),
    ).toEqual({
      "In none of the age groups": 1,
      "A region is missing or constant": 1,
      "A relative was chosen instead": 1,
      "Another visit of this person was chosen": 100,
    });
    expect(result.summary).toMatchObject({
      droppedRegions: ["R8"],
      covariates: ["site"],
      visitsUsed: 997,
      participantsUsed: 997,
    });
    expect(result.table("groups").map(({ participants }) => Number(participants))).toEqual([
      197, 200, 200, 200, 200,
    ]);
  });

  test("ranks every pair, and declares the planted edges", () => {
    const edges = result.table("edges");
    expect(edges).toHaveLength(5 * pairCount(REGIONS - 1));
    const sizes = edges.map(({ score }) => Math.abs(Number(score)));
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    const isPlanted = ({ group, source, target }: Record<string, string>) =>
      GRAPHS[Number(group) - 1][
        pairIndex(REGIONS, Number(source.slice(1)) - 1, Number(target.slice(1)) - 1)
      ] !== 0;
    expect(edges.filter(isPlanted).every((row) => row.significant === "true" && Number(row.score) > 0)).toBe(
      true,
    );
    expect(edges.filter((row) => row.significant === "true" && !isPlanted(row)).length).toBeLessThan(4);
  });

  test("finds the three patterns in both tiers, and their hub", () => {
    expect(named(result.table("changes"))).toEqual(PLANTED);
    expect(named(result.table("exploratory-changes"))).toEqual(PLANTED);
    expect(result.table("hubs")[0]).toMatchObject({
      region: "R1",
      pattern: "consistent-development",
      tier: "error-controlled",
      edges: "4",
    });
  });

  test("writes the edges to Neo4j", async () => {
    const rows = await server.cypher(
      `MATCH (:Run {id: $id})-[:LEARNED]->(:Network)-[:HAS_NODE]->()-[edge:PARTIAL|CHANGE]->()
       RETURN type(edge) AS type, count(edge) AS edges ORDER BY type`,
      { id: result.summary.run },
    );
    const declared = result.table("edges").filter(({ significant }) => significant === "true");
    expect(rows).toEqual([
      { type: "CHANGE", edges: 6 },
      { type: "PARTIAL", edges: declared.length },
    ]);
  });

  test("answers a results page through GraphQL", async () => {
    const page = await resultFields(
      result.summary.run,
      `method input droppedRegions { label }
       groups { label lower upper edgeCount stableEdgeCount scores network { edgeCount }
         measures { edgeCount } matchedMeasures { edgeCount } networkDegrees { network within } }
       commonNetwork { edgeCount source retention { network retainedWithin } }
       patterns(tier: ERROR_CONTROLLED) { pattern edgeCount network { edgeCount } hubs { region { label } } }
       late: changes(filter: {pattern: LATE_PUBERTY, functionalNetwork: "N3"}) { nodes { source { label } onset differingGroups difference } }
       elsewhere: changes(filter: {pattern: LATE_PUBERTY, functionalNetwork: "N1"}) { totalCount }
       leads: changes(tier: EXPLORATORY, filter: {region: "R23"}) { nodes { probability q } }
       course(source: "R22", target: "R21") { points { significant lower upper } changes { tier } }`,
    );
    expect(page).toMatchObject({ method: "DEFAULT", input: "REGIONAL", droppedRegions: [{ label: "R8" }] });
    const [first, , third] = page.groups;
    expect(first).toMatchObject({
      label: "8 to <12",
      lower: 8,
      upper: 12,
      stableEdgeCount: 11,
      network: { edgeCount: first.edgeCount },
    });
    expect(third).toMatchObject({ measures: { edgeCount: 16 }, matchedMeasures: { edgeCount: 11 } });
    expect(third.networkDegrees.map(({ within }: Answer) => within)).toEqual([4, 9, 3]);
    const [top] = result.table("edges").filter(({ group, source }) => group === "1" && source === "R29");
    expect(unpackFloats(first.scores)[pairIndex(REGIONS, 28, 29)]).toBeCloseTo(Number(top.score), 4);
    expect(unpackFloats(first.scores)[pairIndex(REGIONS, 7, 0)]).toBeNaN();
    expect([...unpackInts(page.commonNetwork.source)].sort()).toEqual([
      10, 11, 12, 13, 14, 15, 16, 17, 18, 28,
    ]);
    expect(page.commonNetwork.retention.map(({ retainedWithin }: Answer) => retainedWithin)).toEqual([
      null,
      1,
      0.5,
    ]);
    expect(page.patterns[0]).toEqual({
      pattern: "CONSISTENT_DEVELOPMENT",
      edgeCount: 4,
      network: { edgeCount: 4 },
      hubs: [{ region: { label: "R1" } }],
    });
    const z = Math.atanh(0.5 / 0.95);
    expect(page.late.nodes).toEqual([
      { source: { label: "R21" }, onset: 4, differingGroups: [4, 5], difference: expect.closeTo(-z, 0.5) },
    ]);
    expect(page.elsewhere.totalCount).toBe(0);
    expect(page.leads.nodes).toEqual([{ probability: expect.closeTo(1), q: null }]);
    expect(page.course.points.map(({ significant }: Answer) => significant)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(page.course.points[0].upper - page.course.points[0].lower).toBeCloseTo(0.2, 1);
    expect(page.course.changes).toEqual([{ tier: "ERROR_CONTROLLED" }, { tier: "EXPLORATORY" }]);
  });

  test("finds no difference between sites", async () => {
    const sites = await quickRun(
      study,
      { groupBy: "site" },
      "ordered groups { label } patterns { pattern edgeCount }",
    );
    expect(sites.ordered).toBe(false);
    expect(sites.groups).toHaveLength(3);
    expect(sites.patterns).toEqual(new Array(2).fill({ pattern: "GROUP_DIFFERENCE", edgeCount: 0 }));
  });

  test("lets AIC choose a lasso's penalties", async () => {
    const { summary, table } = await run(study, "method=fused-lasso", "bins=8,12,23", "refits=2");
    const [best] = table("penalties").sort((a, b) => Number(a.aic) - Number(b.aic));
    expect(summary).toMatchObject({ lambda1: Number(best.lambda1), lambda2: Number(best.lambda2) });
    expect(table("edges")[0]).toMatchObject({ source: "R29", target: "R30", stability: "1" });
  });

  test("repeats exactly under one seed", async () => {
    const [one, other] = await Promise.all(
      [1, 2].map(async () => resultOf(server, await startRun(server, "joint-ggm", study, { refits: 2 }))),
    );
    expect(other).toEqual(one);
  });

  test.each([
    [{ bins: [8, 10, 11, 23] }, /10 to <11: 0/],
    [{ groupBy: "site", bins: [1, 2] }, /Bins need numbers/],
    [{ covariates: ["age"] }, /defines the groups/],
    [{ input: "timeseries" }, /needs time series/],
    [{ lambda1: 0.1 }, /Choose a lasso/],
  ])("refuses %j with the remedy", async (parameters, message) => {
    expect(await refusal(study, parameters)).toMatch(message);
  });
});

test("the published procedure gives equSA's graphs", async () => {
  const rows = (name: string) =>
    readFileSync(join(ROOT, `packages/science/src/joint-ggm/fixtures/equsa/${name}.csv`), "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",").map(Number));
  const visits = [1, 2, 3, 4].flatMap((stage) =>
    rows(`group${stage}`).map((regional, person) => ({
      cells: { participant_id: `p${stage}-${person}`, stage },
      regional,
    })),
  );
  await importTabled(server, "ggm-equsa", 40, visits);
  const { table } = await run("ggm-equsa", "groupBy=stage", "ordered=true", "method=published", "refits=0");
  const ours = new Set(
    table("edges").flatMap((row) =>
      row.significant === "true" ? `${row.group} ${row.source} ${row.target}` : [],
    ),
  );
  const theirs = new Set(
    rows("equsa-adjacency").flatMap(([i, j, ...flags]) =>
      flags.flatMap((flag, k) => (flag ? `${k + 1} R${i} R${j}` : [])),
    ),
  );
  expect(ours.intersection(theirs).size / ours.union(theirs).size).toBeCloseTo(0.968, 3);
});

test("a region that is zero for most people is left out and named", async () => {
  const random = createRandom(2);
  const visits = simulateRegional(GRAPHS, new Array(5).fill(30), REGIONS, random).map((regional, person) => {
    if (person % 3) regional[0] = 0;
    if (person % 3 === 0) regional[1] = 0;
    return { cells: { participant_id: `p${person}`, age: AGES[Math.floor(person / 30)] }, regional };
  });
  await importTabled(server, "ggm-tied", REGIONS, visits);
  const { summary } = await run("ggm-tied", "refits=0");
  expect(summary.droppedRegions).toEqual(["R1"]);
});
