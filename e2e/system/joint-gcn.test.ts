import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { temporaryFolder } from "../src/process.ts";
import { hasRealData, realStudy } from "../src/real-studies.ts";
import { readTsv, unpackFloats } from "../src/result-files.ts";
import { jobEnded, resultOf, startRun } from "../src/runs.ts";
import { server } from "../src/shared-server.ts";
import { everyVisitOf, importSimulated } from "../src/simulated-study.ts";
import { subscribe } from "../src/socket.ts";

const [STUDY, OTHER, REGIONS, VISITS] = ["gcn", "gcn-other", 20, 150];
const QUICK = { repeats: 1, epochs: 10, nulls: 0 };

async function run(analysis: string, studies: string[], settings: object) {
  const out = join(temporaryFolder(), "out");
  const options = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  await server.json(
    "run",
    analysis,
    ...studies.flatMap((study) => [[STUDY, OTHER].includes(study) ? "--cohort" : "--study", study]),
    ...options,
    "--out",
    out,
  );
  const summary = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  const table = (name: string) => readTsv(out, `${name}.tsv`);
  const score = (model: string, metric: string) =>
    Number(table("scores").find((row) => row.model === model && row.metric === metric)?.mean);
  return { id: summary.run, summary, table, score };
}

async function couplingEdges(id: string) {
  return server.cypher(
    "MATCH (:Run {id: $id})-[:LEARNED]->(:Network)-[:HAS_NODE]->(:Node)-[edge:COUPLING]->(:Node)-[:AT]->(region) RETURN region.label AS region, edge.weight AS weight, edge.beta AS beta",
    { id },
  );
}

const resultIn = async (id: string, fields: string) =>
  (await server.graphql(`{ run(id: "${id}") { jointGcn { ${fields} } } }`)).run.jointGcn;
const meanOf = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

let study: Awaited<ReturnType<typeof importSimulated>>;
let main: Awaited<ReturnType<typeof run>>;

beforeAll(async () => {
  const design = { atlas: REGIONS, siteCount: 3, returnRate: 0.3, siblingRate: 0.2 };
  study = await importSimulated(server, STUDY, { ...design, visitCount: VISITS, seed: 1 });
  await importSimulated(
    server,
    OTHER,
    { ...design, visitCount: 60, seed: 2, format: "tsv" },
    (folder, { manifest }) => {
      // The first visit lacks a region in FC.
      const [visit] = readTsv(folder, manifest.slice(folder.length));
      const lines = readFileSync(join(folder, visit.fc_file), "utf8").trimEnd().split("\n");
      const blanked = lines.map((line, row) =>
        line
          .split("\t")
          .map((cell, column) => (row * column > 0 && (row === 3 || column === 3) ? "NaN" : cell))
          .join("\t"),
      );
      writeFileSync(join(folder, visit.fc_file), blanked.join("\n"));
    },
  );
  await Promise.all([STUDY, OTHER].map((name) => everyVisitOf(server, name)));
  main = await run("joint-gcn", [STUDY], {
    target: "age",
    models: "joint-gcn,ridge,gcn-fc",
    repeats: 2,
    epochs: 50,
  });
});

describe("a run on a simulated study", () => {
  test("beats the mean, and its scores follow from its predictions", () => {
    expect(main.score("joint-gcn", "mae")).toBeLessThan(main.score("mean", "mae"));
    expect(main.summary.headline).toMatch(/^Joint-GCN .*the training mean/);
    const predictions = main.table("predictions");
    expect(predictions).toHaveLength(5 * 2 * VISITS);
    for (const [model, rows] of Map.groupBy(predictions, (row) => row.model)) {
      const folds = [...Map.groupBy(rows, (row) => `${row.repeat} ${row.fold}`).values()];
      expect(
        meanOf(folds.map((fold) => meanOf(fold.map((row) => Math.abs(row.predicted - row.observed))))),
      ).toBeCloseTo(main.score(model, "mae"), 6);
    }
  });

  test("keeps each family in one fold, the same for every model", () => {
    const familyOf = (id: string) =>
      study.visits.find(({ person }) => person + 1 === Number(id.slice(4))).family;
    const byFamily = Map.groupBy(
      main.table("predictions"),
      (row) => `${row.repeat} ${familyOf(row.participant_id)}`,
    );
    expect(byFamily.size).toBeLessThan(2 * 0.8 * VISITS);
    for (const rows of byFamily.values()) expect(new Set(rows.map((row) => row.fold)).size).toBe(1);
  });

  test("writes its coupling table back as edges of a joint network", async () => {
    const edges = await couplingEdges(main.id);
    expect(edges).toHaveLength(REGIONS);
    for (const row of main.table("coupling")) {
      const edge = edges.find(({ region }) => region === row.region);
      expect([edge.weight, edge.beta]).toEqual([
        expect.closeTo(Number(row.weight), 5),
        expect.closeTo(Number(row.beta), 5),
      ]);
      expect(Number(row.p)).toBeGreaterThanOrEqual(0.05);
    }
    const { run: stored } = await server.graphql(`{ run(id: "${main.id}") { networks { edgeTypes } } }`);
    expect(stored.networks[0].edgeTypes.toSorted()).toEqual(["COUPLING", "FC", "SC"]);
  });

  test("gives the dashboard its scores, curves, map and personal coupling", async () => {
    const [{ region: label }] = main.table("coupling");
    const { models, coupling, personalCoupling } = await resultIn(
      main.id,
      `models { name beaten scores { metric mean sd } comparisons { test p } cubicFit { x } roc { x } ageBands { visits } lossCurves { y } predictions(repeat: 2) { observed predicted } }
       coupling { tested threshold nullMaxima agreement { folds halves shuffledHalves } relations { reference p } regions { beta significant gradient partner { label } } }
       personalCoupling(region: "${label}") { coupling trend { x } }`,
    );
    const [ours] = models;
    expect(models.map(({ name }) => name)).toEqual(["joint-gcn", "mean", "covariates", "ridge", "gcn-fc"]);
    expect(ours.scores[0]).toMatchObject({ metric: "MAE", mean: main.score("joint-gcn", "mae") });
    expect(ours.lossCurves).toHaveLength(10);
    expect(ours.lossCurves[0].y.at(-1)).toBeLessThan(ours.lossCurves[0].y[0]);
    expect(ours.ageBands.reduce((total, { visits }) => total + visits, 0)).toBe(VISITS);
    expect(unpackFloats(ours.predictions.predicted)).toHaveLength(VISITS);
    expect(coupling.nullMaxima).toHaveLength(19);
    for (const { beta, significant } of coupling.regions) expect(significant).toBe(beta > coupling.threshold);
    expect([...unpackFloats(personalCoupling.coupling)]).toEqual(
      main.table("personal-coupling").map((row) => expect.closeTo(Number(row[label]), 6)),
    );
  });
});

test("reports its loss live, and the same seed gives the same result", async () => {
  const settings = { ...QUICK, epochs: 100 };
  const id = await startRun(server, "joint-gcn", STUDY, settings);
  const updates = await subscribe(
    server,
    `subscription { jobProgress(id: "${id}") { liveCurves { series } } }`,
  );
  expect(updates.flatMap(({ data }) => data.jobProgress.liveCurves.map(({ series }) => series))).toContain(
    "Joint-GCN, repeat 1, fold 1",
  );
  expect(await resultOf(server, await startRun(server, "joint-gcn", STUDY, settings))).toEqual(
    await resultOf(server, id),
  );
});

test("two classes, the published recipe, TensorFlow.js and an earlier run's map", async () => {
  const settings = {
    ...QUICK,
    target: "group",
    classes: "control,case",
    recipe: "published",
    models: "mlp-fc,svm-sc",
    tensorflow: "wasm",
    run: main.id,
  };
  const { id, summary, table } = await run("joint-gcn", [STUDY], settings);
  expect(summary).toMatchObject({
    classes: ["control", "case"],
    tensorflowBackends: ["wasm"],
    beatsBaselines: false,
  });
  expect(summary.headline).toMatch(/^Joint-GCN (is worse than|does not beat|is not clearly better than)/);
  expect(table("map-relations").map((row) => row.reference)).toContain("earlier-run");
  const { models, personalCoupling } = await resultIn(
    id,
    "models { roc { y } scores { sd } comparisons { test } } personalCoupling { coupling }",
  );
  expect(models[1].comparisons.map(({ test }) => test)).toContain("MCNEMAR");
  expect([models[0].roc.y.at(-1), models[0].scores[0].sd, personalCoupling]).toEqual([1, null, null]);
});

test("two studies' published maps do not agree through a shared random start", async () => {
  const settings = { ...QUICK, recipe: "published", epochs: 1 };
  const first = await run("joint-gcn", [STUDY], settings);
  const { table } = await run("joint-gcn", [OTHER], { ...settings, run: first.id });
  expect(
    Number(table("map-relations").find((row) => row.reference === "earlier-run")?.correlation),
  ).toBeLessThan(0.7);
});

test("leaves out one site at a time, with ComBat inside each training set", async () => {
  const { table, summary } = await run("joint-gcn", [STUDY], {
    ...QUICK,
    validation: "sites",
    harmonise: true,
  });
  expect([...new Set(table("predictions").map((row) => row.fold))]).toEqual(["Site 1", "Site 2", "Site 3"]);
  expect(summary.notes.join(" ")).toContain("not harmonised");
});

test("trains on one study and tests on another, without the visit that lacks a region", async () => {
  const { table, score } = await run("joint-gcn", [STUDY, OTHER], {
    ...QUICK,
    epochs: 50,
    validation: "transfer",
  });
  expect(
    table("predictions")
      .filter((row) => row.model === "joint-gcn")
      .map((row) => row.study),
  ).toEqual(Array(59).fill(OTHER));
  expect(table("excluded")).toMatchObject([
    { study: OTHER, reason: expect.stringContaining("Missing regions") },
  ]);
  expect(table("tests")[0].test).toBe("jackknife");
  expect(score("joint-gcn", "r")).toBeGreaterThan(0.2);
});

test("the stored model predicts for new people, and does not score those it has seen", async () => {
  const { table, summary } = await run("joint-gcn-apply", [STUDY, OTHER], { run: main.id, missing: "empty" });
  expect(summary.scoredVisits).toBe(60);
  expect(table("predictions").every((row) => row.seen_in_training === String(row.study === STUDY))).toBe(
    true,
  );
  expect(Number(table("scores").find((row) => row.metric === "r")?.value)).toBeGreaterThan(0.2);
});

test.each([
  [{ target: "height" }, /no column "height"/],
  [{ target: "site" }, /3 different values.*classes=A,B/],
  [{ target: "sex", classes: ["female", "unknown"] }, /"unknown"/],
  [{ validation: "transfer" }, /needs two studies/],
  [{ folds: 20 }, /at least 60 unrelated people/],
  [{ models: ["ubnfs"], harmonise: true }, /cannot be harmonised/],
])("refuses %o with the remedy", async (settings, message) => {
  expect((await jobEnded(server, await startRun(server, "joint-gcn", OTHER, settings))).error).toMatch(
    message,
  );
});

test.skipIf(!hasRealData)(
  "on NKI-Rockland it predicts age better than the mean, and writes 188 coupling edges",
  async () => {
    const { id, score } = await run("joint-gcn", [await realStudy(server, "nki-rockland")], {
      target: "age",
      repeats: 1,
      nulls: 0,
      epochs: 60,
    });
    expect(score("joint-gcn", "mae")).toBeLessThan(15);
    expect(score("mean", "mae")).toBeGreaterThan(16.5);
    expect(await couplingEdges(id)).toHaveLength(188);
  },
);
