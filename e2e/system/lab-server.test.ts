import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { launch, temporaryFolder, waitFor } from "../src/process.ts";
import { jobNow, resultOf, startRun } from "../src/runs.ts";
import { startServer } from "../src/server.ts";
import { importSimulated } from "../src/simulated-study.ts";

/** What needs a server to itself: load, its log, and a backup that pauses its database. */

const LOAD_SECONDS = process.env.COMMISSURE_TEST_LONG ? 60 : 10;

const QUERIES = [
  "{ studies { id name createdAt preprocessing counts { participants visits youngest sites } atlas { regions { label x } } } }",
  '{ study(name: "lab") { visits(first: 20) { nodes { id age sex phenotypes measurements { kind sourceHash } } } } }',
  '{ study(name: "lab") { visits(first: 1) { nodes { values(kind: FC) networks { packedEdges { source target weight } } } } } }',
  "{ cohorts { name visitCount } runs { nodes { id state parameters report { headline summary } tables { name rowCount } } } }",
  '{ runs(analysis: "joint-ggm") { nodes { networks { name edges(first: 20) { nodes { weight attributes source { label } } } } } } }',
];

let server, runIds, viewer;

beforeAll(async () => {
  server = await startServer({ env: { COMMISSURE_LOG_LEVEL: "info" } });
  await importSimulated(server, "lab", {
    atlas: 40,
    visitCount: 90,
    seed: 5,
    kinds: ["sc", "fc", "timeseries"],
  });
  await server.graphql(
    'mutation { createCohort(name: "still", criteria: { studies: ["lab"], maxMotion: 0.2 }) { id } }',
  );
  viewer = (await server.json("token", "create", "viewer")).token;
  runIds = [
    await startRun(server, "joint-ggm", "lab", { bins: [8, 15, 24], refits: 0 }),
    await startRun(server, "joint-gcn", "lab", { repeats: 1, epochs: 5, nulls: 0 }),
  ];
  for (const id of runIds) await resultOf(server, id);
});

afterAll(() => server.stop());

test("fifty clients get every answer during a training run, in flat memory", async () => {
  const id = await startRun(server, "joint-gcn", "lab", { epochs: 5000, repeats: 20 });
  await waitFor(async () => (await jobNow(server, id)).progress.fraction > 0);
  const client = server.as(viewer);
  const resident = async () =>
    Number(/^process_resident_memory_bytes (\d+)/m.exec(await (await server.fetch("/metrics")).text())[1]);
  let answered = 0;
  async function load(seconds) {
    const until = Date.now() + seconds * 1000;
    const ask = async (_, turn) => {
      for (; Date.now() < until; answered++) await client.graphql(QUERIES[turn++ % QUERIES.length]);
    };
    await Promise.all(Array.from({ length: 50 }, ask));
    return resident();
  }
  const [halfway, atEnd] = [await load(LOAD_SECONDS / 2), await load(LOAD_SECONDS / 2)];
  console.log(
    `${answered} requests; ${Math.round(halfway / 2 ** 20)} MB halfway, ${Math.round(atEnd / 2 ** 20)} MB at the end`,
  );
  expect(atEnd).toBeLessThan(1.2 * halfway);
  expect((await jobNow(server, id)).state).toBe("RUNNING");
  await server.graphql(`mutation { cancelJob(id: "${id}") { id } }`);
});

test("the log is JSON lines without tokens, passwords or participants", async () => {
  await fetch(`${server.url}/?token=${viewer}`, { redirect: "manual" });
  await server.ask('{ study(name: "lab") { participant(participantId: "sim-00001") { nonsense } } }');
  const headers = { authorization: `Bearer ${viewer}` };
  for (const message of ["x".repeat(2 ** 20 + 1), '{"type": "connection_ack"}']) {
    const socket = new WebSocket(`${server.url}/graphql`, "graphql-transport-ws", { headers });
    await once(socket, "open");
    socket.send(message);
    await once(socket, "close");
  }
  await server.fetch("/health");
  const { stderr: log } = server.launched.output;
  const entries = log
    .slice(0, log.lastIndexOf("\n"))
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({ route: "/graphql", status: 200, token: "viewer" }),
  );
  for (const secret of [
    server.token,
    viewer,
    readFileSync(join(server.home, "neo4j", "password"), "utf8"),
    "sim-0",
  ]) {
    expect(log.includes(secret)).toBe(false);
  }
});

test("a restored backup answers as the original does; a damaged one changes nothing", async () => {
  const file = join(temporaryFolder(), "backup.tar");
  await server.json("backup", file);
  const home = temporaryFolder();
  const restore = (from, ...flags) => launch(["restore", from, "--home", home, ...flags]).ended;
  expect((await restore(file)).code).toBe(0);

  expect((await restore(file)).stderr).toContain("--replace");
  const bytes = readFileSync(file);
  writeFileSync(`${file}.cut`, bytes.subarray(0, bytes.length / 2));
  expect(await restore(`${file}.cut`, "--replace")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not a whole backup"),
  });
  expect(existsSync(join(home, "neo4j"))).toBe(true);

  const restored = await startServer({ home });
  onTestFinished(() => restored.stop());
  const answers = (source) =>
    Promise.all([
      ...QUERIES.map((query) => source.as(viewer).graphql(query)),
      ...runIds.map((id) => resultOf(source, id)),
      source.cypher(`MATCH (n) WHERE NOT n:AuditEntry RETURN id(n) AS id, properties(n) AS properties,
        COLLECT { MATCH (n)-[r]->(m) RETURN [type(r), properties(r), id(m)] ORDER BY id(r) } AS edges ORDER BY id`),
    ]);
  expect(await answers(restored)).toEqual(await answers(server));
});

test("a request that is under way when the server is told to stop gets its answer", async () => {
  const body = JSON.stringify({ query: "{ studies { name } }" });
  const headers = {
    authorization: `Bearer ${viewer}`,
    "content-type": "application/json",
    expect: "100-continue",
  };
  const underWay = request(`${server.url}/graphql`, { method: "POST", headers });
  await once(underWay, "continue");
  const stopped = server.stop();
  await waitFor(() =>
    server.fetch("/health").then(
      () => false,
      () => true,
    ),
  );
  const [response] = await once(underWay.end(body), "response");
  expect(await json(response)).toEqual({ data: { studies: [{ name: "lab" }] } });
  expect((await stopped).code).toBe(0);
});
