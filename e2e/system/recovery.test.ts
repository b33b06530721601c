import { execFileSync } from "node:child_process";
import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { databaseProcesses } from "../src/database-process.ts";
import { startServer } from "../src/server.ts";

const logOf = ({ home }) => join(home, "neo4j/data/transactions/neo4j/neostore.transaction.db.0");
const issue = (server, name) => server.graphql(`mutation { createToken(name: "${name}", role: VIEWER) }`);
const tokensOf = async (server) => (await server.json("token", "list")).map(({ name }) => name);

async function ownServer() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  await issue(server, "first");
  return { server, database: (await databaseProcesses(server.home))[0] };
}

// A limit on the size of Neo4j's files fails a write halfway, as a full disk does.
test.runIf(which.sync("prlimit", { nothrow: true }))(
  "after a full disk and Ctrl-C, the home opens by itself with all that was saved",
  async () => {
    const { server, database } = await ownServer();
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${database}`, `--fsize=${bytes}:`]);
    const fullAt = statSync(logOf(server)).size + 100;
    limitFiles(fullAt);
    await expect(issue(server, "second")).rejects.toThrow(/UNAVAILABLE/);
    limitFiles("unlimited");
    expect((await server.fetch("/ready")).status).toBe(503);
    // Queue workers are served whatever the database's state.
    expect((await server.fetch(`/worker/jobs/${crypto.randomUUID()}/inputs/${"0".repeat(64)}`)).status).toBe(
      404,
    );

    for (const pid of [database, server.launched.process.pid]) process.kill(pid, "SIGINT");
    await server.launched.ended;
    // Whether an entry that is written twice can be read depends on its bytes, so look at the cause.
    expect(statSync(logOf(server)).size).toBe(fullAt);
    expect(await tokensOf(server)).toEqual(["first"]);
  },
);

test("a log that is damaged before saved work is refused untouched, until `repair` cuts it", async () => {
  const { server, database } = await ownServer();
  const soundBytes = statSync(logOf(server)).size;
  for (const name of ["second", "third"]) await issue(server, name);
  for (const pid of [server.launched.process.pid, database]) process.kill(pid, "SIGKILL");
  await server.launched.ended;
  const log = readFileSync(logOf(server));
  // The time of the second token's transaction, which only its checksum guards.
  log[soundBytes + 2] ^= 1;
  writeFileSync(logOf(server), log);

  expect(await server.cli("token", "list")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/cannot be read.*commissure repair.*commissure restore/),
  });
  expect(readFileSync(logOf(server)).equals(log)).toBe(true);
  expect(await databaseProcesses(server.home)).toEqual([]);

  await server.json("repair");
  expect(globSync("neo4j/data/**/*.zip", { cwd: server.home })).toHaveLength(1);
  expect(await tokensOf(server)).toEqual(["first"]);
});
