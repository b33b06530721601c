import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type StudyFolder, writeSimulatedStudy } from "@commissure/compute/demo/write-study";
import { scanFile } from "@commissure/compute/export/scan-file";
import { pairEnds } from "@commissure/science/connectome/triangle";
import { beforeAll, expect, test } from "vitest";
import { analyse } from "../src/analyse.ts";
import { temporaryFolder } from "../src/process.ts";
import { unpackFloats } from "../src/result-files.ts";
import { server } from "../src/shared-server.ts";
import { everyVisitOf, importSimulated, stillVisits } from "../src/simulated-study.ts";

const SIZE = 20;
const [NORTH, SOUTH] = ["cohorts north", "cohorts south"];
let north: StudyFolder;
let south: StudyFolder;

const preview = async (criteria, fields) =>
  (
    await server.graphql(
      `query ($criteria: CohortCriteria!) { previewCohort(criteria: $criteria) { ${fields} } }`,
      { criteria },
    )
  ).previewCohort;

const materialise = async (args, fields) =>
  (await server.graphql(`mutation { materialiseNetwork(${args}) { id edgeCount ${fields} } }`))
    .materialiseNetwork;

/** Visit 1 copies visit 0, visit 2 is in the wrong order, and visit 3 lacks the first region. */
function spoil(folder, study) {
  const files = readdirSync(join(folder, "fc"))
    .sort()
    .map((name) => join(folder, "fc", name));
  const labels = study.regions.map(({ label }) => label);
  const write = (file, values, missingRegions) =>
    writeFileSync(file, scanFile({ kind: "fc", measure: "r", values, missingRegions }, labels, "npy"));
  copyFileSync(files[0], files[1]);
  write(files[2], study.fc(2).reverse(), []);
  write(files[3], study.fc(3).fill(Number.NaN, 0, SIZE - 1), [0]);
}

beforeAll(async () => {
  [north, south] = await Promise.all([
    importSimulated(server, NORTH, { atlas: SIZE, visitCount: 60, seed: 1, returnRate: 0 }, spoil),
    importSimulated(server, SOUTH, { atlas: SIZE, visitCount: 40, seed: 2 }),
  ]);
});

test("a cohort across studies holds the visits that meet its criteria, and keeps its flow", async () => {
  const everyone = [...north.visits, ...south.visits];
  const older = everyone.filter(({ age }) => age >= 12);
  const controls = older.filter(({ group }) => group === "control");
  const still = controls.filter(({ motion }) => motion <= 0.12);
  const criteria = [
    "--study",
    NORTH,
    "--study",
    SOUTH,
    "--where",
    "age>=12",
    "--where",
    "Group=CONTROL",
    "--max-motion",
    "0.12",
  ];

  const planned = await server.json("cohort", "create", "cohorts controls", ...criteria, "--dry-run");
  const saved = await server.json("cohort", "create", "cohorts controls", ...criteria);
  expect(saved).toMatchObject(planned);
  expect(saved.flow.map((step) => step.remainingVisits)).toEqual([
    older.length,
    controls.length,
    still.length,
  ]);
  expect(saved.flow[0].lost.age.max).toBeLessThan(12);
  expect(saved.demographics.map((group) => group.name)).toEqual([NORTH, SOUTH, "All"]);
  expect(saved.demographics[2].age.mean).toBeCloseTo(
    still.reduce((sum, { age }) => sum + age, 0) / still.length,
    10,
  );
  expect(await preview(saved.criteria, "visitCount")).toEqual({ visitCount: still.length });

  const { errors } = await server.ask(
    'mutation ($criteria: CohortCriteria!) { createCohort(name: "cohorts controls", criteria: $criteria) { id } }',
    saved,
  );
  expect(errors[0].message).toMatch(/exists already/);
});

test("by default, scans with more than 0.2 mm of motion are left out", async () => {
  const still = north.visits.filter(({ motion }) => motion <= 0.2).length;
  expect(still).toBeLessThan(60);
  expect(await preview({ studies: [NORTH] }, "visitCount")).toEqual({ visitCount: still });
  expect(await preview({ studies: [NORTH], maxMotion: null }, "visitCount")).toEqual({ visitCount: 60 });
});

test("a run on a whole study has the same limit and names whom it left out, and a cohort lifts it", async () => {
  const settings = { permutations: 0 };
  const { report, table } = await analyse(server, "edge-model", [NORTH], settings);
  const moving = north.visits.filter(({ motion }) => motion > 0.2);
  expect((await table("excluded")).map((row) => [Number(row.participant_id.slice(4)), row.reason])).toEqual(
    moving.map(({ person }) => [person + 1, "Motion is above 0.2 mm"]),
  );
  expect(report.visitsUsed).toBe(60 - moving.length);
  expect(report.notes.join()).toContain(`left out ${moving.length} where motion is above 0.2 mm`);
  expect(report.methods).toContain("motion was at most 0.2 mm");
  const lifted = await analyse(server, "edge-model", [await everyVisitOf(server, NORTH)], settings);
  expect(lifted.report).toMatchObject({ visitsUsed: 60, visitsExcluded: 0 });
});

test("a run's methods give its cohort's criteria, and its folder holds no earlier run's tables", async () => {
  const out = temporaryFolder();
  writeFileSync(join(out, "own.tsv"), "kept");
  await server.json("cohort", "create", "cohorts still", "--study", NORTH);
  const first = await server.json("run", "quality", "--cohort", "cohorts still", "--out", out);
  const lost = north.visits.filter(({ motion }) => motion > 0.2).length;
  expect(first.methods).toContain(
    `The ${60 - lost} visits of the cohort cohorts still were chosen from ${NORTH}`,
  );
  expect(first.methods).toContain(`"Motion is at most 0.2 mm" (${lost} lost)`);
  expect(readdirSync(out)).toContain("flags.tsv");
  const { tables } = await server.json(
    "run",
    "edge-model",
    "--study",
    NORTH,
    "--set",
    "permutations=0",
    "--out",
    out,
  );
  expect(new Set(readdirSync(out))).toEqual(
    new Set(["own.tsv", "summary.json", ...tables.map((name) => `${name}.tsv`)]),
  );
});

test("scans under four minutes are left out once a study declares its repetition time", async () => {
  const folder = temporaryFolder();
  const design = { atlas: SIZE, visitCount: 12, seed: 3, frames: 100 };
  const { manifest, atlas } = await writeSimulatedStudy(folder, { ...design, kinds: ["timeseries"] });
  const study = "cohorts short";
  await server.json(
    "import",
    manifest,
    "--study",
    study,
    "--atlas",
    atlas,
    "--set",
    "preprocessing.repetitionTime=2",
  );
  await expect(analyse(server, "edge-model", [study])).rejects.toThrow(/under 4 minutes.*analyse a cohort/);
  const criteria = { studies: [study], maxMotion: null };
  expect(await preview(criteria, "visitCount")).toEqual({ visitCount: 0 });
  expect(await preview({ ...criteria, minFrames: 0 }, "visitCount")).toEqual({ visitCount: 12 });
});

test("XCP-D's own repetition times decide which scans are too short, unless the table gives one", async () => {
  const folder = temporaryFolder();
  const series = Array.from({ length: 150 }, (_, frame) =>
    [1, 2, 3].map((pace) => Math.sin(pace * frame)).join("\t"),
  );
  for (const [participant, RepetitionTime] of Object.entries({
    "sub-long": 2,
    "sub-short": 0.8,
    "sub-told": 0.8,
  })) {
    const stem = join(folder, `${participant}_task-rest_space-fsLR`);
    writeFileSync(`${stem}_seg-A_stat-mean_timeseries.tsv`, ["a\tb\tc", ...series].join("\n"));
    writeFileSync(`${stem}_den-91k_desc-denoised_bold.json`, JSON.stringify({ RepetitionTime }));
  }
  writeFileSync(
    join(folder, "participants.tsv"),
    "participant_id\tage\tRepetitionTime\nsub-long\t10\tn/a\nsub-short\t11\tn/a\nsub-told\t12\t3\n",
  );
  await server.json("import", folder, "--study", "cohorts timed");
  const criteria = { studies: ["cohorts timed"] };
  expect(await preview(criteria, "visitCount")).toEqual({ visitCount: 2 });
  expect(await preview({ ...criteria, minFrames: 0 }, "visitCount")).toEqual({ visitCount: 3 });
});

test("the quality check finds the spoilt scans, and a cohort can then leave them out", async () => {
  const criteria = {
    studies: [NORTH],
    maxMotion: null,
    withoutFlags: ["DUPLICATE", "OUTLIER", "MISSING_REGIONS"],
  };
  await expect(preview(criteria, "visitCount")).rejects.toThrow(/quality check/);

  await server.json("run", "quality", "--study", NORTH);
  const { study } = await server.graphql(`{ study(name: "${NORTH}") { qualityRun { quality {
    flags { nodes { flag modality visit { participant { participantId } } } } motion { participantCount covariates }
  } } } }`);
  const { flags, motion } = study.qualityRun.quality;
  expect(
    flags.nodes.map(({ flag, modality, visit }) => `${visit.participant.participantId} ${modality} ${flag}`),
  ).toEqual([
    "sim-00001 FC DUPLICATE",
    "sim-00002 FC DUPLICATE",
    "sim-00003 FC OUTLIER",
    "sim-00004 FC MISSING_REGIONS",
  ]);
  expect(motion).toEqual({ participantCount: 60, covariates: ["age", "sex", "site"] });
  expect(
    (await preview(criteria, "flow { remainingVisits }")).flow.map((step) => step.remainingVisits),
  ).toEqual([58, 57, 56]);
});

test("a mean network is thinned from the mean in Fisher z, and is made once", async () => {
  const args = `meanOf: { study: "${SOUTH}" }, density: 0.2`;
  const network = await materialise(
    args,
    "fc: fullMatrix(kind: FC) edges(filter: { types: [FC] }) { totalCount nodes { weight } }",
  );
  const scans = stillVisits(south).map((visit) => south.fc(south.visits.indexOf(visit)));
  expect(scans.length).toBeLessThan(south.visits.length);
  const mean = Array.from(scans[0], (_, pair) =>
    Math.tanh(scans.reduce((sum, fc) => sum + Math.atanh(fc[pair]), 0) / scans.length),
  );
  expect([...unpackFloats(network.fc)]).toEqual(mean.map((r) => expect.closeTo(r, 6)));
  const strongest = mean.toSorted((a, b) => b - a).slice(0, 38);
  expect(network.edges.nodes.map(({ weight }) => weight)).toEqual(strongest.map((r) => expect.closeTo(r, 6)));
  expect((await materialise(args, "")).id).toBe(network.id);
  expect((await server.graphql(`{ study(name: "${SOUTH}") { networks { id } } }`)).study.networks).toEqual([
    { id: network.id },
  ]);
});

test("at full density a visit has every positive edge, and none at a missing region", async () => {
  const { study } = await server.graphql(
    `{ study(name: "${NORTH}") { participant(participantId: "sim-00004") { visits { id } } } }`,
  );
  const network = await materialise(
    `visit: "${study.participant.visits[0].id}", density: 1`,
    "edges(filter: { types: [FC] }) { totalCount }",
  );
  const { source } = pairEnds(SIZE);
  expect(network.edges.totalCount).toBe(north.fc(3).filter((r, pair) => r > 0 && source[pair] > 0).length);
});

test("a deleted cohort frees its name, and its runs keep their visits", async () => {
  const create = () =>
    server.graphql(
      `mutation { createCohort(name: "cohorts first", criteria: { studies: ["${SOUTH}"], visits: FIRST, maxMotion: null }) { visitCount } }`,
    );
  const people = new Set(south.visits.map(({ person }) => person)).size;
  await create();
  const { run } = await server.json("run", "quality", "--cohort", "cohorts first");
  await server.json("cohort", "delete", "cohorts first");
  expect(
    (await server.graphql(`{ run(id: "${run}") { cohorts { saved visitCount } } }`)).run.cohorts,
  ).toEqual([{ saved: false, visitCount: people }]);
  expect((await create()).createCohort.visitCount).toBe(people);
});
