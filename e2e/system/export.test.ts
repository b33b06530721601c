import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StudyFolder } from "@commissure/compute/demo/write-study";
import { readArrays } from "@commissure/formats/arrays/formats";
import { listZip } from "@commissure/formats/zip";
import { pairEnds } from "@commissure/science/connectome/triangle";
import { beforeAll, describe, expect, test } from "vitest";
import { launch, ROOT, temporaryFolder } from "../src/process.ts";
import { readTsv } from "../src/result-files.ts";
import { server } from "../src/shared-server.ts";
import { importSimulated } from "../src/simulated-study.ts";

const [AWKWARD, SIMULATED, COHORT] = ["export/awkward <b>", "export simulated", "export-cohort"];
let simulated: StudyFolder;
let runId: string;

/** Small z values, a missing region, a visit without SC, and ids and text that a spreadsheet or a path would harm. */
const AWKWARD_FILES = {
  "atlas.tsv": 'label\tx\ty\tz\n=A\t-1\t2\t3\nB "b"\t1\t2\t3\nC c\t5\t5\t5\n',
  "participants.tsv": [
    "participant_id\tvisit\tage\tsex\tsc_file\tfc_file\tnote\tscore",
    "007\t1\t12\tF\tsc.txt\tfc.txt\t=1+1\t-3.5",
    "007\t2\t14\tF\t\tgap.txt\t@x\t",
    "7\t1\t9.25\tM\tsc.txt\tgap.txt\t\t0",
    "../x\t1\t\t\tsc.txt\t\t-dash\t1",
  ].join("\n"),
  "sc.txt": "0 2 0\n2 0 4\n0 4 0\n",
  "fc.txt": "0 0.1 -0.123456789\n0.1 0 0.9\n-0.123456789 0.9 0\n",
  "gap.txt": "0 0.3 n/a\n0.3 0 n/a\nn/a n/a n/a\n",
};

async function contentsOf(name, kinds = ["SC", "FC", "TIMESERIES", "REGIONAL"]) {
  const { study } = await server.graphql(
    `query ($name: String!) { study(name: $name) { atlas { regions { label x y z hemisphere network } } visits(first: 40) { nodes {
      participant { participantId } name age sex site family motion phenotypes
      measurements { kind measure missingRegions } ${kinds.map((kind) => `${kind}: values(kind: ${kind})`).join(" ")}
    } } } }`,
    { name },
  );
  for (const visit of study.visits.nodes) visit.measurements.sort((a, b) => a.kind.localeCompare(b.kind));
  return study;
}

async function exported(...args) {
  const out = join(temporaryFolder(), "out");
  await server.json("export", "--out", out, ...args);
  return out;
}

async function unzipped(path) {
  const entries = await listZip(await (await server.fetch(path)).blob());
  return Object.fromEntries(
    await Promise.all(entries.map(async ({ name, bytes }) => [name, Buffer.from(await bytes()).toString()])),
  );
}

beforeAll(async () => {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(AWKWARD_FILES)) writeFileSync(join(folder, name), text);
  await server.json(
    "import",
    join(folder, "participants.tsv"),
    "--study",
    AWKWARD,
    "--atlas",
    join(folder, "atlas.tsv"),
    "--set",
    "fcMeasure=z",
  );
  simulated = await importSimulated(server, SIMULATED, {
    atlas: 14,
    visitCount: 40,
    seed: 3,
    frames: 20,
    kinds: ["sc", "fc", "timeseries", "regional"],
  });
  await server.graphql(
    `mutation { createCohort(name: "${COHORT}", criteria: { studies: ["${SIMULATED}"] }) { id } }`,
  );
  runId = (
    await server.json(
      "run",
      "edge-model",
      "--cohort",
      COHORT,
      "--set",
      "model=age",
      "--set",
      "test=age",
      "--set",
      "permutations=99",
    )
  ).run;
});

test.each([
  [AWKWARD, "tsv"],
  [AWKWARD, "npy"],
  [SIMULATED, "tsv"],
])("%s, exported as %s, imports as it was", async (study, format) => {
  const out = await exported("--study", study, "--format", format);
  const again = `${study} from ${format}`;
  await server.json(
    "import",
    join(out, "participants.tsv"),
    "--study",
    again,
    "--atlas",
    join(out, "atlas.tsv"),
  );
  expect(await contentsOf(again)).toEqual(await contentsOf(study));
});

test("NumPy stacks import as they were, and text stays text beside them", async () => {
  const out = await exported("--study", AWKWARD, "--format", "npz");
  expect(readTsv(out, "participants.tsv").map(({ note, score }) => [note, score])).toEqual([
    ["'-dash", "1"],
    ["'=1+1", "-3.5"],
    ["'@x", "n/a"],
    ["n/a", "0"],
  ]);
  await server.json(
    "import",
    join(out, "matrices.npz"),
    "--participants",
    join(out, "participants.tsv"),
    "--study",
    "export from npz",
  );
  expect((await contentsOf("export from npz")).visits).toEqual((await contentsOf(AWKWARD)).visits);
});

test("the bulk download converts FC on request, and is logged", async () => {
  const response = await server.fetch(
    `/download/studies/${encodeURIComponent(AWKWARD)}/matrices.npz?kinds=fc&fcMeasure=r`,
  );
  const { arrays, texts } = await readArrays(new Uint8Array(await response.arrayBuffer()), {});
  const fc = arrays.find(({ name }) => name === "fc");
  expect([texts.get("participant_id"), fc.shape]).toEqual([
    ["007", "007", "7"],
    [3, 3, 3],
  ]);
  expect([...fc.values.slice(9, 12)]).toEqual([1, expect.closeTo(Math.tanh(0.3), 6), Number.NaN]);
  const logged = await server.cypher(
    "MATCH (entry:AuditEntry {action: 'export study'}) RETURN entry.subject AS subject",
  );
  expect(logged).toContainEqual({ subject: `${AWKWARD} (matrices.npz)` });
});

test("a refused export says why, and overwrites nothing", async () => {
  const out = temporaryFolder();
  const nothing = await server.cli("export", "--study", AWKWARD, "--kinds", "timeseries", "--out", out);
  expect([nothing.code, nothing.stderr, readdirSync(out)]).toEqual([
    1,
    expect.stringContaining("No visit has timeseries"),
    [],
  ]);
  writeFileSync(join(out, "participants.tsv"), "mine");
  expect((await server.cli("export", "--study", AWKWARD, "--out", out)).stderr).toMatch(/not empty/);
  expect(readFileSync(join(out, "participants.tsv"), "utf8")).toBe("mine");
});

test("a network downloads as GraphML and for BrainNet Viewer", async () => {
  const { network } =
    await server.graphql(`mutation { network: materialiseNetwork(meanOf: { cohort: "${COHORT}" }, density: 0.3) {
    edgeCount graphmlPath brainNetPath edges(filter: { types: [FC] }) { nodes { source { index } target { index } weight } }
  } }`);
  const graphml = await (await server.fetch(network.graphmlPath)).text();
  expect([graphml.match(/<node /g).length, graphml.match(/<edge /g).length]).toEqual([28, network.edgeCount]);
  const files = await unzipped(network.brainNetPath);
  const matrix = files["fc.edge"]
    .trim()
    .split("\n")
    .map((line) => line.split("\t").map(Number));
  const { nodes: edges } = network.edges;
  expect(edges.map(({ source, target }) => matrix[target.index][source.index])).toEqual(
    edges.map(({ weight }) => weight),
  );
  expect(matrix.flat().filter(Boolean)).toHaveLength(2 * edges.length);
  const { x, y, z } = simulated.regions[0];
  expect(files["fc.node"].split("\t").slice(0, 3).map(Number)).toEqual([x, y, z]);
});

test("a run's bundle has its methods and true hashes, and names nobody unless asked", async () => {
  const { SHA256SUMS, ...files } = await unzipped(`/download/runs/${runId}/bundle.zip`);
  expect(SHA256SUMS).toBe(
    Object.entries(files)
      .map(([name, text]) => `${hash("sha256", text)}  ${name}\n`)
      .join(""),
  );
  expect(files["tables/edges.tsv"]).toBe(
    await (await server.fetch(`/download/runs/${runId}/tables/edges.tsv`)).text(),
  );
  expect(files["methods.md"]).toMatch(/simulated.*## Methods.*## References/s);
  expect(JSON.parse(files["summary.json"]).parameters).toMatchObject({ model: "age", permutations: 99 });
  expect(Object.values(files).join()).not.toMatch(/sim-\d/);
  const whole = await unzipped(`/download/runs/${runId}/bundle.zip?individuals=true`);
  expect([whole["inputs.tsv"], whole["tables/excluded.tsv"]]).toEqual([
    expect.stringMatching(/sim-\d/),
    expect.any(String),
  ]);
});

describe("the examples", () => {
  const python = process.env.COMMISSURE_PYTHON ?? "python3";
  const example = (command, name, args, cwd) =>
    launch([join(ROOT, "examples", name), ...args], {
      command,
      cwd,
      env: { COMMISSURE_SERVER: server.url, COMMISSURE_TOKEN: server.token },
    }).ended;

  test("curl and Python fetch the same edges", async ({ skip }) => {
    const folder = temporaryFolder();
    expect(await example("sh", "download.sh", [COHORT, runId], folder)).toMatchObject({ code: 0 });
    expect(readdirSync(folder)).toEqual(["edges.tsv", "matrices.npz", "participants.tsv"]);
    const significant = readTsv(folder, "edges.tsv").filter((edge) => edge.significant === "true");
    expect(significant.length).toBeGreaterThan(0);
    skip(spawnSync(python, ["-V"]).status !== 0, "Python is not installed; COMMISSURE_PYTHON names it.");
    const { stdout } = await example(python, "run_edges.py", [runId]);
    expect(stdout).toBe(significant.map(({ source, target }) => `${source}\t${target}\n`).join(""));
  });

  test("NumPy reads the cohort, and finds an edge with a planted age effect", async ({ skip }) => {
    skip(
      spawnSync(python, ["-c", "import numpy"]).status !== 0,
      "NumPy is not installed; COMMISSURE_PYTHON names a Python with it.",
    );
    const { regions, truth, visits } = simulated;
    const { source, target } = pairEnds(regions.length);
    const planted = [...source.keys()].filter(
      (pair) =>
        truth.strengthening.includes(pair) ||
        [source[pair], target[pair]].some((end) => truth.coupling.includes(end)),
    );
    const [counts, finding] = (await example(python, "cohort_matrices.py", [COHORT])).stdout.split("\n");
    expect(Number.parseInt(counts, 10)).toBe(visits.filter(({ motion }) => motion <= 0.2).length);
    expect(
      planted.map((pair) => `${regions[source[pair]].label} to ${regions[target[pair]].label}`),
    ).toContain(finding.split(":")[0]);
  });
});
