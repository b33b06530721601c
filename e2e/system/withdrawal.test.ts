import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StudyFolder } from "@commissure/compute/demo/write-study";
import { beforeAll, expect, test } from "vitest";
import { waitFor } from "../src/process.ts";
import type { Answer } from "../src/server.ts";
import { server } from "../src/shared-server.ts";
import { importSimulated } from "../src/simulated-study.ts";

const STUDY = "withdrawal";
/** An id that nothing else on the shared server holds, for a person with two visits. */
const PERSON = "leaver-31415";
let study: StudyFolder;
let before: Answer;
let withdrawal: Answer;
const runs = {};

const start = async (analysis, sample, parameters = {}) => {
  const query =
    "mutation ($analysis: String!, $sample: SampleInput!, $parameters: JSON) { startRun(analysis: $analysis, samples: [$sample], parameters: $parameters) { id } }";
  return (await server.graphql(query, { analysis, sample, parameters })).startRun.id;
};
const runOf = async (id) =>
  (await server.graphql(`{ run(id: "${id}") { state stale tables { rowCount individual downloadPath } } }`))
    .run;
const finish = async (...args) => {
  const id = await start(...args);
  await waitFor(async () => (await runOf(id)).state === "SUCCEEDED", 60);
  return id;
};
const cohort = (name, criteria) =>
  server.graphql(
    "mutation ($name: String!, $criteria: CohortCriteria!) { createCohort(name: $name, criteria: $criteria) { id } }",
    {
      name,
      criteria: { studies: [STUDY], maxMotion: null, ...criteria },
    },
  );
const meanOf = async (name) =>
  (
    await server.graphql(
      `mutation { materialiseNetwork(meanOf: { cohort: "${name}" }) { id fullMatrix(kind: FC) } }`,
    )
  ).materialiseNetwork;
const tableTexts = async (id) =>
  Promise.all(
    (await runOf(id)).tables.map(async ({ downloadPath }) => (await server.fetch(downloadPath)).text()),
  );

beforeAll(async () => {
  study = await importSimulated(
    server,
    STUDY,
    { atlas: 16, visitCount: 40, seed: 1, returnRate: 0.4 },
    (folder, { manifest, visits }) => {
      const person = visits.find(({ wave }, at) => wave === 1 && visits[at + 1].wave === 0).person;
      const id = `sim-${String(person + 1).padStart(5, "0")}`;
      writeFileSync(manifest, readFileSync(manifest, "utf8").replaceAll(id, PERSON));
      for (const file of readdirSync(folder, { recursive: true }))
        renameSync(join(folder, file), join(folder, file.replace(id, PERSON)));
    },
  );
  await cohort("withdrawal with", {});
  await cohort("withdrawal without", { withoutParticipants: [PERSON] });
  runs.measures = await finish("measures", { study: STUDY });
  runs.quality = await finish("quality", { cohort: "withdrawal with" });
  runs.untouched = await finish("quality", { cohort: "withdrawal without" });
  before = {
    means: [await meanOf("withdrawal with"), await meanOf("withdrawal without")],
    tables: await tableTexts(runs.measures),
    owned: await server.cypher(
      "MATCH (:Participant {participantId: $id})-[:ATTENDED|HAS|HAS_MEASURES|HAS_NETWORK|HAS_NODE|PACKED*0..]->(part) RETURN DISTINCT part.id AS id, labels(part)[0] AS label",
      { id: PERSON },
    ),
  };
  runs.unfinished = await start(
    "edge-model",
    { study: STUDY },
    { model: "age", test: "age", permutations: 100_000 },
  );
  withdrawal = (
    await server.graphql(`mutation { withdrawParticipant(study: "${STUDY}", participantId: "${PERSON}") {
    visitCount cohortIds staleRunIds cancelledJobIds
  } }`)
  ).withdrawParticipant;
});

test("nothing that they owned is left, and no node mentions them", async () => {
  expect(new Set(before.owned.map(({ label }) => label))).toEqual(
    new Set(["Participant", "Visit", "Measurement", "Measures", "Network", "Node", "Payload"]),
  );
  expect(withdrawal.visitCount).toBe(2);
  const traces = await server.cypher(
    `MATCH (node) WHERE NOT node:Node AND any(key IN keys(node) WHERE node[key] IS :: STRING AND any(text IN $texts WHERE node[key] CONTAINS text))
     RETURN labels(node) AS labels, node.kind AS kind`,
    { texts: [PERSON, ...before.owned.flatMap(({ id }) => id ?? [])] },
  );
  expect(traces).toEqual([]);
  const orphans = await server.cypher(
    "MATCH (part:Measures|Payload) WHERE NOT EXISTS { ()-->(part) } RETURN count(part) AS count",
  );
  expect(orphans).toEqual([{ count: 0 }]);
});

test("their rows leave the runs' tables, and every other row stays as it was", async () => {
  const withoutThem = (text) =>
    text
      .split("\n")
      .filter((line) => !line.includes(PERSON))
      .join("\n");
  expect(before.tables.join()).toContain(PERSON);
  expect(await tableTexts(runs.measures)).toEqual(before.tables.map(withoutThem));
});

test("the runs that used them are stale, an unfinished one is cancelled, and the rest are untouched", async () => {
  expect(withdrawal).toMatchObject({
    staleRunIds: [runs.measures, runs.quality],
    cancelledJobIds: [runs.unfinished],
  });
  expect((await runOf(runs.quality)).stale).toMatch(/withdrawn/);
  expect(await runOf(runs.unfinished)).toMatchObject({ state: "CANCELLED", tables: [] });
  expect((await runOf(runs.untouched)).stale).toBeNull();
});

test("cohorts lose them, and a mean that held them is made afresh", async () => {
  const query = (name) =>
    server.graphql(
      `{ cohort(name: "${name}") { networks { id } selection { visitCount flow { lost { visitCount } } } } }`,
    );
  expect((await query("withdrawal with")).cohort).toEqual({
    networks: [],
    selection: { visitCount: 38, flow: [] },
  });
  expect((await query("withdrawal without")).cohort).toEqual({
    networks: [{ id: before.means[1].id }],
    selection: { visitCount: 38, flow: [{ lost: { visitCount: 0 } }] },
  });
  expect(before.means[0].fullMatrix).not.toBe(before.means[1].fullMatrix);
  expect((await meanOf("withdrawal with")).fullMatrix).toBe(before.means[1].fullMatrix);
});

test("importing the same folder again does not bring them back", async () => {
  await server.json("import", study.manifest, "--study", STUDY, "--atlas", study.atlas);
  expect(
    (await server.graphql(`{ study(name: "${STUDY}") { counts { visits } } }`)).study.counts.visits,
  ).toBe(38);
});

test("the command line withdraws by exact id only", async () => {
  expect(await server.cli("withdraw", "sim-1", "--study", STUDY)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Nothing was removed"),
  });
  expect((await server.json("withdraw", "sim-00002", "--study", STUDY)).staleRunIds).toContain(
    runs.untouched,
  );
});
