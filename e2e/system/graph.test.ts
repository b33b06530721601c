import { beforeAll, describe, expect, test } from "vitest";
import { waitFor } from "../src/process.ts";
import { unpackFloats, unpackInts } from "../src/result-files.ts";
import { jobEnded, jobNow, startRun } from "../src/runs.ts";
import { server } from "../src/shared-server.ts";
import { importSimulated } from "../src/simulated-study.ts";
import { subscribe } from "../src/socket.ts";

const STUDY = `graph "study" }) DETACH DELETE n //`;
let simulated, visit, regions, edges;

const onNetwork = async (selection) =>
  (await server.graphql(`{ network(id: "${visit.networks[0].id}") { ${selection} } }`)).network;
const countOf = async (filter) =>
  (await onNetwork(`edges(filter: { ${filter} }) { totalCount }`)).edges.totalCount;

beforeAll(async () => {
  simulated = await importSimulated(server, STUDY, { atlas: "aal116", visitCount: 40, seed: 3 });
  const { study } = await server.graphql(
    "query ($name: String!) { study(name: $name) { atlas { regions { label network } } visits(first: 1) { nodes { values(kind: SC) networks { id edgeCount } } } } }",
    { name: STUDY },
  );
  [visit] = study.visits.nodes;
  regions = study.atlas.regions;
  edges = (await onNetwork("packedEdges { type source target weight }")).packedEdges.flatMap(
    ({ type, ...packed }) => {
      const [source, target] = [unpackInts(packed.source), unpackInts(packed.target)];
      return Array.from(unpackFloats(packed.weight), (weight, at) => ({
        type,
        weight,
        ends: [source[at], target[at]],
      }));
    },
  );
});

describe("a visit's network", () => {
  test("holds the matrix's own values", () => {
    const sc = simulated.sc(0);
    expect(unpackFloats(visit.values)).toEqual(sc);
    expect(edges).toHaveLength(visit.networks[0].edgeCount);
    const structural = edges.filter(({ type }) => type === "SC");
    expect(structural.length).toBeGreaterThanOrEqual((5 * 116) / 2);
    for (const { ends, weight } of structural) {
      const [i, j] = ends.toSorted((a, b) => a - b);
      expect(weight).toBe(sc[(i * (2 * 116 - i - 1)) / 2 + j - i - 1]);
    }
  });

  test("comes in pages that hold each edge once, strongest first", async () => {
    const seen = [];
    for (let page = { hasNextPage: true, endCursor: "0" }; page.hasNextPage; ) {
      const answer = await onNetwork(
        `edges(first: 300, after: "${page.endCursor}") { pageInfo { hasNextPage endCursor } nodes { type weight source { index } target { index } } }`,
      );
      seen.push(...answer.edges.nodes);
      page = answer.edges.pageInfo;
    }
    expect(new Set(seen.map((edge) => `${edge.type} ${edge.source.index} ${edge.target.index}`)).size).toBe(
      edges.length,
    );
    const sizes = seen.map(({ weight }) => Math.abs(weight));
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test("filters by type, weight, region and functional network", async () => {
    const { network } = regions[0];
    const inNetwork = (end) => regions[end].network === network;
    const expected = (keep) => edges.filter(keep).length;
    expect(await countOf("types: [FC], minWeight: 0.5")).toBe(
      expected(({ type, weight }) => type === "FC" && weight >= 0.5),
    );
    expect(await countOf('region: "precentral_l"')).toBe(expected(({ ends }) => ends.includes(0)));
    expect(await countOf(`functionalNetwork: "${network}"`)).toBe(
      expected(({ ends }) => ends.some(inNetwork)),
    );
    expect(await countOf(`withinFunctionalNetwork: "${network}"`)).toBe(
      expected(({ ends }) => ends.every(inNetwork)),
    );
    await expect(countOf('region: "Nowhere"')).rejects.toThrow(/no region/);
  });

  test("gives neighbours, and paths as short as a breadth-first search finds", async () => {
    const next = (region) =>
      edges
        .filter(({ type, ends }) => type === "SC" && ends.includes(region))
        .map(({ ends }) => ends[0] + ends[1] - region);
    const { neighbours } = await onNetwork(
      'neighbours(region: "Precentral_L", types: [SC]) { region { index } }',
    );
    expect(neighbours.map(({ region }) => region.index).sort()).toEqual(next(0).sort());

    const steps = new Map([[0, 0]]);
    for (const [region, count] of steps)
      for (const other of next(region)) if (!steps.has(other)) steps.set(other, count + 1);
    for (const goal of [0, 17, 60, 115]) {
      const { shortestPath } = await onNetwork(
        `shortestPath(from: "Precentral_L", to: "${regions[goal].label}", types: [SC]) { regions { index } edges { type } }`,
      );
      expect(shortestPath?.edges.length).toBe(steps.get(goal));
      expect(shortestPath?.regions.at(-1).index).toBe(steps.has(goal) ? goal : undefined);
    }
  });
});

describe("a run", () => {
  test("reports rising progress, and ends with its last state", async () => {
    const id = await startRun(server, "joint-gcn", STUDY, { repeats: 1, nulls: 0, epochs: 60 });
    const news = (
      await subscribe(
        server,
        `subscription { jobProgress(id: "${id}") { state progress { fraction secondsLeft } } }`,
      )
    ).map(({ data }) => data.jobProgress);
    const fractions = news.map(({ progress }) => progress.fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(news.some(({ progress }) => progress.secondsLeft > 0)).toBe(true);
    expect(news.at(-1)).toMatchObject({ state: "SUCCEEDED", progress: { fraction: 1 } });
  });

  test("can be cancelled, and then has no results", async () => {
    const id = await startRun(server, "joint-gcn", STUDY, { epochs: 5000 });
    await waitFor(async () => (await jobNow(server, id)).state === "RUNNING");
    await server.graphql(`mutation { cancelJob(id: "${id}") { id } }`);
    expect((await jobEnded(server, id)).state).toBe("CANCELLED");
    const { run } = await server.graphql(
      `{ run(id: "${id}") { report { headline } networks { id } tables { name } } }`,
    );
    expect(run).toEqual({ report: null, networks: [], tables: [] });
  });

  test("that the data cannot support fails with the reason", async () => {
    const outcome = await server.cli("run", "joint-gcn", "--study", STUDY, "--set", "target=height");
    expect(outcome).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/no column "height".*age, sex/),
    });
  });
});

test("deleting a study leaves nothing of it or its runs", async () => {
  const [{ id }] = await server.cypher("MATCH (study:Study {name: $name}) RETURN study.id AS id", {
    name: STUDY,
  });
  const leftovers = `MATCH (n) WHERE n.id = $id OR n.studyId = $id OR $id IN n.studyIds
    OR ((n:Node OR n:Payload OR n:Measurement OR n:Artifact) AND NOT EXISTS { ()-[:HAS|HAS_MEASURES|HAS_NODE|PACKED|PRODUCED|STAGED]->(n) })
    RETURN labels(n) LIMIT 5`;
  expect(await server.cypher(leftovers, { id })).toHaveLength(5);
  await server.graphql("mutation ($id: String!) { deleteStudy(study: $id) }", { id });
  expect(await server.cypher(leftovers, { id })).toEqual([]);
});
