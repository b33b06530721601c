import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { writeSimulatedStudy } from "@commissure/compute/demo/write-study";
import { createRandom } from "@commissure/science/random/random";
import { afterAll, beforeAll, expect, test } from "vitest";
import { databaseProcesses } from "../src/database-process.ts";
import { launch, ROOT, temporaryFolder, waitFor } from "../src/process.ts";
import { startQueueServer, startWorker } from "../src/queue-server.ts";
import { jobNow, resultOf, startRun } from "../src/runs.ts";
import { startServer } from "../src/server.ts";
import { subscribe } from "../src/socket.ts";

/** One home lives through every kill. Each round imports a study and runs both methods meanwhile. */

const KILLS_EACH = process.env.COMMISSURE_TEST_LONG ? 11 : 1;
const VISITS = 100;
const RUNS = {
  "joint-gcn": { target: "age", repeats: 1, epochs: 20, nulls: 3 },
  "joint-ggm": { bins: [8, 13, 18, 24], refits: 3 },
};

const home = temporaryFolder();
const random = createRandom(Number(process.env.COMMISSURE_TEST_SEED ?? 1));
const acknowledgedTokens = [];
let server, env, queue, workers, workerToken, study, undisturbed, roundSeconds;

const importStudy = (name) =>
  server.as(server.token).cli("import", study.manifest, "--atlas", study.atlas, "--study", name);
const startRuns = () =>
  Object.entries(RUNS).map(([name, parameters]) => startRun(server, name, "baseline", parameters));
const resultsOf = (ids) => Promise.all(ids.map((id) => id && resultOf(server, id)));

async function contentsOf(name) {
  return server.cypher(
    `MATCH (:Study {name: $name})-[:ENROLLED]->()-[:ATTENDED]->(visit)
     RETURN visit.participantId AS id, visit.name AS visit, visit.age AS age,
       COLLECT { MATCH (visit)-[:HAS]->(m)-[:PACKED]->() RETURN m.kind + m.sourceHash AS k ORDER BY k } AS measured,
       COUNT { (visit)-[:HAS_NETWORK]->()-[:HAS_NODE]->()-[:SC|FC|COUPLING]->() } AS edges
     ORDER BY id, visit`,
    { name },
  );
}

/** Small writes, one after another, so that some are in flight at the kill. */
async function issueTokens(target, prefix, until) {
  for (let count = 0; !until.aborted; count++) {
    const name = `${prefix}-${count}`;
    const answer = await target
      .ask("mutation ($name: String!) { createToken(name: $name, role: VIEWER) }", { name })
      .catch(() => ({}));
    if (answer.data) acknowledgedTokens.push(name);
    await setTimeout(100);
  }
}

async function survive(name, kill) {
  const writing = new AbortController();
  const tokens = issueTokens(server, name, writing.signal);
  const importing = importStudy(name);
  const runs = Promise.all(startRuns().map((started) => started.catch(() => null)));
  await setTimeout(random.uniform() * roundSeconds * 1000);
  await kill();
  writing.abort();

  const [imported, runIds] = await Promise.all([importing, runs, tokens]);
  await waitFor(
    async () =>
      (await server.ask("{ jobs(states: [QUEUED, RUNNING]) { totalCount } }")).data?.jobs.totalCount === 0,
    240,
  );
  expect(await resultsOf(runIds)).toEqual(runIds.map((id, at) => id && undisturbed[at]));

  const contents = await contentsOf(name);
  if (imported.code === 0 || contents.length > 0) expect(contents).toEqual(await contentsOf("baseline"));
  const { tokens: stored, jobs } = await server.graphql(
    "{ tokens { name } jobs(states: [FAILED]) { nodes { title error } } }",
  );
  expect(stored.map((token) => token.name)).toEqual(expect.arrayContaining(acknowledgedTokens));
  expect(jobs.nodes).toEqual([]);
  const strays = `MATCH (n:Trash|Measurement|Network|Artifact)
    WHERE n:Trash OR NOT EXISTS { ()-[:HAS|HAS_NETWORK|LEARNED|PRODUCED]->(n) } RETURN n LIMIT 1`;
  await waitFor(async () => (await server.cypher(strays)).length === 0, 30);
  expect(await databaseProcesses(home)).toHaveLength(1);
}

beforeAll(async () => {
  server = await startServer({ home });
  study = await writeSimulatedStudy(temporaryFolder(), {
    atlas: 40,
    visitCount: VISITS,
    seed: 1,
    kinds: ["sc", "fc", "timeseries"],
  });
  const startedAt = Date.now();
  expect((await importStudy("baseline")).code).toBe(0);
  undisturbed = await resultsOf(await Promise.all(startRuns()));
  // A warm server is quicker than this first round was.
  roundSeconds = (Date.now() - startedAt) / 2000;
  expect(await contentsOf("baseline")).toHaveLength(VISITS);
});

afterAll(async () => {
  for (const worker of workers ?? []) worker.process.kill("SIGKILL");
  await server.stop();
  await queue?.stop();
});

const rounds = Array.from({ length: KILLS_EACH }, (_, round) => round + 1);

test.each(rounds)("killing the API loses nothing and leaves no orphan (%i)", (round) =>
  survive(`api-${round}`, async () => {
    server.launched.process.kill("SIGKILL");
    await server.launched.ended;
    server = await startServer({ home, env });
  }),
);

test.each(rounds)("killing Neo4j loses nothing, and it comes back (%i)", (round) =>
  survive(`neo4j-${round}`, async () => {
    const [pid] = await databaseProcesses(home);
    process.kill(pid, "SIGKILL");
    await waitFor(async () => (await databaseProcesses(home)).some((other) => other !== pid));
    await waitFor(async () => (await server.fetch("/ready")).ok);
  }),
);

test("two queue workers give the threads' results, though one is killed in the middle of a chunk", async () => {
  workerToken = (await server.json("token", "create", "workers", "--role", "analyst")).token;
  await server.stop();
  queue = await startQueueServer();
  env = { COMMISSURE_QUEUE_URL: queue.url };
  server = await startServer({ home, env });
  workers = await Promise.all([0, 1].map(() => startWorker(server, queue, workerToken)));

  const ids = await Promise.all(startRuns());
  workers[0].process.stderr.once("data", () => workers[0].process.kill("SIGKILL"));
  expect((await workers[0].ended).stderr).toMatch(/Chunk started/);
  expect(await resultsOf(ids)).toEqual(undisturbed);
  expect(workers[1].output.stderr).toMatch(/Chunk started/);
  workers[0] = await startWorker(server, queue, workerToken);
});

test.each(rounds)("killing a worker loses nothing (%i)", (round) =>
  survive(`worker-${round}`, async () => {
    workers[round % 2].process.kill("SIGKILL");
    workers[round % 2] = await startWorker(server, queue, workerToken);
  }),
);

test("losing the queue's contents costs only time", async () => {
  const ids = await Promise.all(startRuns());
  await waitFor(async () => (await jobNow(server, ids[0])).progress.fraction > 0);
  await queue.restart();
  expect(await resultsOf(ids)).toEqual(undisturbed);
});

test("cancelling frees the workers, and SIGTERM lets them leave", async () => {
  const id = await startRun(server, "joint-gcn", "baseline", { target: "age", epochs: 5000, nulls: 0 });
  await waitFor(
    async () =>
      (await server.graphql(`{ job(id: "${id}") { liveCurves { series } } }`)).job.liveCurves.length > 1,
  );
  await server.graphql(`mutation { cancelJob(id: "${id}") { id } }`);
  for (const worker of workers) worker.process.kill("SIGTERM");
  expect((await Promise.all(workers.map((worker) => worker.ended))).map(({ code }) => code)).toEqual([0, 0]);
  expect((await jobNow(server, id)).state).toBe("CANCELLED");
});

test("a worker with the wrong password is refused with the cause", async () => {
  const wrong = { url: queue.url.replace(/:\w+@/, ":wrong@") };
  await expect(startWorker(server, wrong, workerToken)).rejects.toThrow(/WRONGPASS.*COMMISSURE_QUEUE_URL/);
});

test("the Slurm script starts a worker of the allocation's size, which leaves when idle", async () => {
  const settings = join(temporaryFolder(), "commissure.env");
  writeFileSync(
    settings,
    `COMMISSURE_SERVER=${server.url}\nCOMMISSURE_TOKEN=${workerToken}\nCOMMISSURE_QUEUE_URL=${queue.url}\n`,
  );
  const allocation = {
    PATH: `${join(ROOT, "bin")}:${process.env.PATH}`,
    SLURM_CPUS_PER_TASK: "3",
    IDLE_SECONDS: "1",
  };
  const outcome = await launch([join(ROOT, "deploy", "workers.sbatch"), settings], {
    command: "sh",
    env: allocation,
  }).ended;
  expect(outcome).toMatchObject({ code: 0, stdout: expect.stringContaining("on 3 threads") });
});

test("while the queue is away, runs can be cancelled, workers can leave, and the log stays JSON", async () => {
  const worker = await startWorker(server, queue, workerToken);
  await queue.stop();
  const id = await startRun(server, "joint-gcn", "baseline", { target: "age" });
  const watching = subscribe(server, `subscription { jobProgress(id: "${id}") { state } }`);
  await waitFor(() => readdirSync(join(home, "scratch")).includes(id));
  await server.graphql(`mutation { cancelJob(id: "${id}") { id } }`);
  expect((await watching).at(-1).data.jobProgress.state).toBe("CANCELLED");

  worker.process.kill("SIGTERM");
  for (const { code, stderr } of [await worker.ended, await server.stop()]) {
    const messages = stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg);
    expect([code, messages]).toEqual([0, expect.arrayContaining(["The queue is not answering"])]);
  }
});
