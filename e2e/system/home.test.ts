import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { databaseProcesses } from "../src/database-process.ts";
import { launch, temporaryFolder } from "../src/process.ts";
import { startServer } from "../src/server.ts";
import { server } from "../src/shared-server.ts";

describe("a managed database", () => {
  const directory = join(server.home, "neo4j");

  test("listens on loopback only, and reports no usage", async () => {
    const settings = Object.fromEntries(
      (await server.cypher("SHOW SETTINGS YIELD name, value")).map(({ name, value }) => [name, value]),
    );
    expect(settings["server.bolt.listen_address"]).toMatch(/^127\.0\.0\.1:/);
    expect(settings).toMatchObject({
      "server.http.enabled": "false",
      "dbms.usage_report.enabled": "false",
      "dbms.security.auth_enabled": "true",
    });
  });

  test("keeps its secrets from other users", () => {
    for (const file of [directory, join(directory, "password"), join(server.home, "owner-token")]) {
      expect(statSync(file).mode & 0o077).toBe(0);
    }
  });

  test("serves another home through NEO4J_URI, which then starts no server of its own", async () => {
    const own = await startServer();
    onTestFinished(() => own.stop());
    await own.json("token", "create", "seen-through-uri");
    const configuration = readFileSync(join(own.home, "neo4j", "conf", "neo4j.conf"), "utf8");
    const env = {
      NEO4J_URI: `bolt://${/listen_address=(.*)/.exec(configuration)[1]}`,
      NEO4J_PASSWORD: readFileSync(join(own.home, "neo4j", "password"), "utf8"),
    };
    const home = temporaryFolder();
    const guest = await startServer({ home, env });
    onTestFinished(() => guest.stop());
    expect((await guest.cli("token", "list")).stdout).toContain("seen-through-uri");
    expect(readdirSync(home)).not.toContain("neo4j");
    const third = await launch(["token", "list", "--home", temporaryFolder()], { env }).ended;
    expect(third).toMatchObject({ code: 1, stderr: expect.stringContaining("in use by the home") });
    await guest.stop();

    const refused = await launch(["token", "list", "--home", home], {
      env: { ...env, NEO4J_PASSWORD: "wrong" },
    }).ended;
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("NEO4J_PASSWORD") });

    for (const [name, value] of Object.entries({ NEO4J_DATABASE: "other", NEO4J_URI: "127.0.0.1" })) {
      const { stderr } = await launch(["token", "list", "--home", home], { env: { ...env, [name]: value } })
        .ended;
      expect(stderr).toContain(name);
    }

    own.launched.process.kill("SIGINT");
    expect(await own.launched.ended).toMatchObject({ code: 0, stderr: "" });
    expect(await databaseProcesses(own.home)).toEqual([]);
    expect(readFileSync(join(own.home, "neo4j", "output.log"), "utf8")).toContain("Stopped");
  });
});

test("a second server on one home is refused, and the first goes on", async () => {
  const second = await server.cli("serve", "--port", "0");
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(server.url) });
  expect((await server.fetch("/ready")).status).toBe(200);
});

test("commands that start together on a stopped home share one server, and leave none", async () => {
  // Neither the name nor the locale may matter.
  const home = join(temporaryFolder(), "José's home");
  const env = { LC_ALL: "C" };
  const outcomes = await Promise.all(
    ["a", "b", "c"].map((name) => launch(["token", "create", name, "--home", home, "--json"], { env }).ended),
  );
  expect(outcomes.map(({ stdout }) => JSON.parse(stdout).name)).toEqual(["a", "b", "c"]);
  expect(await databaseProcesses(home)).toEqual([]);
});

test("a newer version's home is refused untouched", async () => {
  const home = temporaryFolder();
  const description = JSON.stringify({ format: 9999, id: "from-the-future" });
  writeFileSync(join(home, "home.json"), description);
  const outcome = await launch(["serve", "--home", home]).ended;
  expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining("newer Commissure") });
  expect(readdirSync(home)).toEqual(["home.json"]);
  expect(readFileSync(join(home, "home.json"), "utf8")).toBe(description);
});

test("without Java, the start names what to install", async () => {
  const outcome = await launch(["serve", "--home", temporaryFolder()], {
    env: { JAVA_HOME: temporaryFolder() },
  }).ended;
  expect(outcome).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/needs Java 17 or newer\. Install/),
  });
});

test("Cypher can read but not write, and cannot open the server's files", async () => {
  expect(await server.json("cypher", "RETURN 1 + 1 AS two, [0.5] AS list")).toEqual([
    { two: 2, list: [0.5] },
  ]);
  expect((await server.cli("cypher", "CREATE (:Note)")).stderr).toContain("can only read");
  const file = join(server.home, "home.json");
  expect((await server.cli("cypher", `LOAD CSV FROM 'file://${file}' AS line RETURN line`)).code).toBe(1);
});

test("Cypher cannot change users or call procedures that write", async () => {
  for (const statement of ["CREATE USER guest SET PASSWORD 'long-enough'", "CALL db.createLabel('Note')"])
    await expect(server.cypher(statement)).rejects.toThrow(/can only read/);
});

test("Cypher takes whole numbers as integers, and refuses an answer without end", async () => {
  const given = { at: { position: 1 }, most: 2, half: 0.5 };
  expect(
    await server.cypher("UNWIND [1, 2, 3] AS n RETURN [7, 8][$at.position] * $half AS x LIMIT $most", given),
  ).toEqual([{ x: 4 }, { x: 4 }]);
  await expect(
    server.cypher("UNWIND range(1, 2000000000) AS n RETURN $text", { text: "x".repeat(50_000) }),
  ).rejects.toThrow(/larger than 100 MB/);
});
