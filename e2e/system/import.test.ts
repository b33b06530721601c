import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { temporaryFolder, waitFor } from "../src/process.ts";
import { server } from "../src/shared-server.ts";
import { storedValues } from "../src/stored-values.ts";

const LABELS = ["a", "b", "c", "d", "e"];
const square = (value: (i: number, j: number) => number) =>
  LABELS.map((_, i) => LABELS.map((_, j) => value(Math.min(i, j), Math.max(i, j))).join(" ")).join("\n");
const r = (i: number, j: number) => (i === j ? 1 : Math.sin(3 * i + 5 * j) * 0.9);
const SC = square((i, j) => 1 + i + 4 * j);
const FC = square(r);

function folderOf(files: Record<string, string>): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries({ "atlas.csv": ["label", ...LABELS].join("\n"), ...files }))
    writeFileSync(join(folder, name), text);
  return folder;
}

function importing(study: string, files: Record<string, string>, ...rest: string[]) {
  const folder = folderOf(files);
  return server.cli(
    "import",
    join(folder, "visits.csv"),
    "--study",
    study,
    "--atlas",
    join(folder, "atlas.csv"),
    ...rest,
  );
}

const succeeds = (outcome: Promise<unknown>) => expect(outcome).resolves.toMatchObject({ code: 0 });

/** Everything that the study owns, down to the edges. */
const contentsOf = (study: string) =>
  server.cypher(
    `MATCH (:Study {name: $study})-[:ENROLLED]->()-[:ATTENDED]->(visit)
     RETURN visit {.*} AS visit, COLLECT { MATCH (visit)-[:HAS]->(scan) RETURN scan.id ORDER BY scan.id } AS scans,
       COLLECT { MATCH (visit)-[:HAS_NETWORK]->(network:Network) RETURN network.id } AS networks ORDER BY visit.id`,
    { study },
  );

const edgesOf = (study: string) =>
  server.cypher(
    `MATCH (:Study {name: $study})-[:ENROLLED]->()-[:ATTENDED]->()-[:HAS_NETWORK]->(:Network)-[:HAS_NODE]->(from)-[edge:SC|FC|COUPLING]->(to)
     RETURN type(edge) AS type, from.region AS source, to.region AS target, round(edge.weight, 5) AS weight ORDER BY type, source, target`,
    { study },
  );

const PAIRED = { "visits.csv": "participant_id,age,sc_file,fc_file\np1,12,sc,fc", sc: SC, fc: FC };

test("a visit gets its scans and its network, and importing it again adds nothing", async () => {
  await succeeds(importing("import twice", PAIRED));
  const edges = await edgesOf("import twice");
  const counts = Object.entries(Object.groupBy(edges, ({ type }) => type)).map(([type, some]) => [
    type,
    some.length,
  ]);
  const positive = LABELS.flatMap((_, j) => LABELS.slice(0, j).filter((_, i) => r(i, j) > 0)).length;
  expect(counts).toEqual([
    ["COUPLING", 5],
    ["FC", positive],
    ["SC", 10],
  ]);

  const before = await contentsOf("import twice");
  const again = await importing("import twice", { ...PAIRED, sc: SC.replaceAll(" ", ",") });
  expect(again.stdout).toContain("has all these scans already");
  expect(await contentsOf("import twice")).toEqual(before);
});

test("the same data as z, and FC that is added later, give the same network", async () => {
  await succeeds(importing("import as r", PAIRED));
  await succeeds(importing("import as z", { "visits.csv": "participant_id,sc_file\np1,sc", sc: SC }));
  await succeeds(
    importing("import as z", {
      "visits.csv": "participant_id,age,fc_file\np1,12,fc",
      fc: square((i, j) => Math.atanh(r(i, j))),
    }),
  );
  expect(await edgesOf("import as z")).toEqual(await edgesOf("import as r"));
  expect(await contentsOf("import as z")).toMatchObject([
    { visit: { age: 12, kinds: ["sc", "fc"] }, networks: { length: 1 } },
  ]);
});

test("FC is derived from time series, and a flat region stays missing", async () => {
  const series = "1 2 1 7 4\n2 4 0 7 3\n3 6 0 7 2\n4 8 1 7 1\n";
  await succeeds(
    importing(
      "import series",
      { "visits.csv": "participant_id,timeseries_file\np1,series", series },
      "--set",
      "simulated=true",
      "--set",
      "preprocessing.globalSignalRegression=no",
    ),
  );
  const [{ values }] = await storedValues(server, "import series", "fc");
  expect([...values]).toEqual(
    [1, 0, NaN, -1, 0, NaN, -1, NaN, 0, NaN].map((value) =>
      Number.isNaN(value) ? value : expect.closeTo(value, 6),
    ),
  );
  const { study } = await server.graphql(
    `{ study(name: "import series") { simulated preprocessing visits { nodes { measurements { kind derived frames missingRegions } } } } }`,
  );
  expect(study).toMatchObject({ simulated: true, preprocessing: { globalSignalRegression: "no" } });
  expect(study.visits.nodes[0].measurements).toContainEqual({
    kind: "FC",
    derived: true,
    frames: 4,
    missingRegions: [3],
  });
});

test("bad files are refused together, each with its cause, and leave the study as it was", async () => {
  await succeeds(importing("import refusals", PAIRED));
  const before = await contentsOf("import refusals");
  const { code, stderr } = await importing("import refusals", {
    "visits.csv":
      "participant_id,sc_file\np1,other.txt\ngood,good.txt\np2,cut.txt\np3,small.txt\np4,absent.txt",
    "good.txt": SC,
    "other.txt": square(() => 2),
    "cut.txt": SC.slice(0, -6),
    "small.txt": "0 1\n1 0",
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/cut.txt: line 5 has 3 values where the others have 5. The file looks truncated/);
  expect(stderr).toMatch(/small.txt: it has 2 regions, but the atlas atlas.csv has 5/);
  expect(stderr).toMatch(/visits.csv line 6: the file absent.txt does not exist/);
  expect(stderr).toMatch(/other.txt: visit 1 of "p1" already has different SC/);
  expect(await contentsOf("import refusals")).toEqual(before);
});

test("a preview shows the pairing and asks its questions, and neither it nor a refusal leaves a trace", async () => {
  const files = {
    "visits.csv": "Subject,Age,Sex,sc_file\np1,130,1,sc\np2,150,2,sc",
    sc: SC,
    "atlas.csv": "label\nv\nw\nx\ny\nunseen",
  };
  const preview = await importing("import preview", files, "--dry-run", "--json");
  expect(JSON.parse(preview.stdout)).toMatchObject({
    ready: false,
    questions: [{ key: "ageUnit" }, { key: "sexCodes" }],
    columns: [{ name: "Subject", role: "participant" }, { role: "age" }, { role: "sex" }, { role: "scFile" }],
    visits: [
      { participantId: "p1", status: "NEW", scans: [{ kind: "SC", file: "sc" }] },
      { participantId: "p2" },
    ],
  });
  const refusal = await importing("import preview", files, "--set", "ageUnit=months");
  expect(refusal).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--set sexCodes=1:male,2:female"),
  });
  const traces = await server.cypher(
    "MATCH (node:Study|Job|Region) WHERE node.name = $name OR node.title ENDS WITH $name OR node.label = 'unseen' RETURN node.id",
    { name: "import preview" },
  );
  expect(traces).toEqual([]);
});

test("a changed age is replaced only on the user's word, and another atlas is refused", async () => {
  const older = { ...PAIRED, "visits.csv": PAIRED["visits.csv"].replace("12", "13") };
  await succeeds(importing("import changes", PAIRED));
  expect((await importing("import changes", older)).stderr).toMatch(
    /stored as 12, and is now given as 13.*changedDetails=replace/,
  );
  await succeeds(importing("import changes", older, "--set", "changedDetails=replace"));
  await succeeds(importing("import changes", { "visits.csv": "participant_id,iq\np1,104" }));
  expect(await contentsOf("import changes")).toMatchObject([{ visit: { age: 13, "phenotype.iq": 104 } }]);
  expect(
    (await importing("import changes", { ...older, "atlas.csv": "label\nv\nw\nx\ny\nz" })).stderr,
  ).toContain("is on another atlas");
});

test("without an atlas, an unlabelled scan is refused among labelled ones of different orders", async () => {
  const files = {
    "visits.csv": "participant_id,sc_file\np1,one\np2,two\np3,bare",
    one: `a b c d e\n${SC}`,
    two: `e d c b a\n${SC}`,
    bare: SC,
  };
  const { stderr } = await server.cli(
    "import",
    join(folderOf(files), "visits.csv"),
    "--study",
    "import orders",
  );
  expect(stderr).toMatch(/bare: it does not name its regions/);
});

describe("uploads", () => {
  const begin = async (client = server) => (await client.graphql("mutation { createUpload }")).createUpload;
  const post = (id: string, body: string, client = server) =>
    client.fetch(`/uploads/${id}`, { method: "POST", body });
  const parcel = (files: Record<string, string>) =>
    `${JSON.stringify(Object.entries(files).map(([name, text]) => ({ name, size: text.length })))}\n${Object.values(files).join("")}`;
  const stateOf = (id: string) =>
    waitFor(async () => {
      const { job } = await server.graphql("query ($id: ID!) { job(id: $id) { state finishedAt } }", { id });
      return job.finishedAt && job.state;
    });
  async function preview(files: Record<string, string>, study: string) {
    const uploadId = await begin();
    await post(uploadId, parcel(files));
    const input = { uploadId, study, path: "visits.csv" };
    const { id } = (
      await server.graphql("mutation ($input: ImportInput!) { previewImport(input: $input) { id } }", {
        input,
      })
    ).previewImport;
    await stateOf(id);
    return { uploadId, id };
  }
  const commit = async (id: string) =>
    stateOf(
      (await server.graphql("mutation ($id: ID!) { commitImport(previewId: $id) { id } }", { id }))
        .commitImport.id,
    );

  test("two previews of the same files commit to one copy, and their uploads are removed", async () => {
    const previews = [await preview(PAIRED, "import race"), await preview(PAIRED, "import race")];
    expect(await Promise.all(previews.map(({ id }) => commit(id)))).toEqual(["SUCCEEDED", "SUCCEEDED"]);
    expect(await contentsOf("import race")).toMatchObject([
      { scans: { length: 2 }, networks: { length: 1 } },
    ]);
    await waitFor(() =>
      previews.every(({ uploadId }) => !existsSync(join(server.home, "uploads", uploadId))),
    );
  });

  test("the import that made a study belongs to it", async () => {
    await commit((await preview(PAIRED, 'import "early"')).id);
    const owned = await server.cypher(
      "MATCH (study:Study {name: $name}), (job:Job {kind: 'import'}) WHERE job.studyIds = [study.id] RETURN job.state AS state",
      { name: 'import "early"' },
    );
    expect(owned).toEqual([{ state: "succeeded" }]);
  });

  test("the server reads no file that a manifest names but the client did not send", async () => {
    const path = join(folderOf({ sc: SC }), "sc");
    const { id } = await preview({ "visits.csv": `participant_id,sc_file\np1,${path}` }, "import unsent");
    const { importPreview } = await server.graphql(
      "query ($id: ID!) { importPreview(id: $id) { ready problems } }",
      { id },
    );
    expect(importPreview).toEqual({ ready: false, problems: [expect.stringContaining("does not exist")] });
    await expect(commit(id)).rejects.toThrow("does not exist");
  });

  test("an upload belongs to its token", async () => {
    const { token } = await server.json("token", "create", "import-colleague", "--role", "analyst");
    const id = await begin(server.as(token));
    expect((await post(id, parcel({ a: "1" }))).status).toBe(404);
    expect((await post(id, parcel({ a: "1" }), server.as(token))).status).toBe(204);
  });

  test.each([
    [`[{"name":"big.npy","size":${2 ** 31}}]\n`, "big.npy takes 2 GiB, and the limit is 1 GiB"],
    ['[{"name":"a","size":9}]\n123', "cut short"],
    ['[{"name":"a","size":1}]\n123', "longer than its list"],
    ["1 2 3\n", "does not start with a list"],
  ])("the parcel %j is refused", async (body, message) => {
    const response = await post(await begin(), body);
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(message)]);
  });
});
