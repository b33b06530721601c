import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, temporaryFolder } from "../src/process.ts";
import { readTsv } from "../src/result-files.ts";
import { startServer } from "../src/server.ts";
import { importSimulated } from "../src/simulated-study.ts";

// The settings of the npm that started the tests, such as its prefix, must not steer this one.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix|config_user_agent)/.test(name),
  ),
);
const npm = (cwd, ...args) => promisify(execFile)("npm", args, { cwd, env, maxBuffer: 2 ** 26 });

async function tarball() {
  const folder = temporaryFolder();
  await npm(ROOT, "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

const sources = { "the packed tarball": tarball };
if (process.env.COMMISSURE_TEST_LONG)
  sources["a git URL"] = async () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`;

test.each(Object.keys(sources))(
  "installed from %s, it imports, runs both methods and serves the dashboard",
  { timeout: 900_000 },
  async (source) => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    await npm(cwd, "install", "--prefer-offline", await sources[source]());
    const server = await startServer({ command: join(cwd, "node_modules", ".bin", "commissure"), cwd });
    onTestFinished(() => server.stop());

    await importSimulated(server, "packed", {
      atlas: 30,
      visitCount: 60,
      seed: 1,
      kinds: ["sc", "fc", "timeseries"],
    });
    await server.json(
      "run",
      "joint-ggm",
      "--study",
      "packed",
      "--set",
      "bins=8,15,24",
      "--set",
      "refits=0",
      "--out",
      "ggm",
    );
    expect(readTsv(cwd, "ggm/edges.tsv")).toHaveLength((2 * 30 * 29) / 2);
    const { runs } = await server.graphql("{ runs { nodes { jointGgm { groups { label } } } } }");
    expect(runs.nodes[0].jointGgm.groups).toHaveLength(2);
    const settings = ["models=joint-gcn,mlp-sc", "repeats=1", "folds=2", "epochs=3", "nulls=0"].flatMap(
      (setting) => ["--set", setting],
    );
    await server.json("run", "joint-gcn", "--study", "packed", ...settings, "--out", "gcn");
    expect(readTsv(cwd, "gcn/coupling.tsv")).toHaveLength(30);
    await server.json("export", "--study", "packed", "--out", "exported");
    expect(readTsv(cwd, "exported/participants.tsv")).toHaveLength(60);

    const page = await (await server.fetch("/")).text();
    for (const path of [/\/_next\/static\/[^"]+\.js/.exec(page)[0], "/graphiql/static/ruru.js"]) {
      expect((await server.fetch(path)).status).toBe(200);
    }
    expect(server.launched.output.stderr).not.toMatch(/"level":50/);
  },
);
