import type { StudyFolder } from "@commissure/compute/demo/write-study";
import { pairEnds } from "@commissure/science/connectome/triangle";
import { sum } from "@commissure/science/statistics/descriptive";
import { numberLabels } from "@commissure/science/statistics/design";
import { beforeAll, describe, expect, test } from "vitest";
import { analyse, shareFound, significantRows } from "../src/analyse.ts";
import { unpackFloats, unpackInts } from "../src/result-files.ts";
import { server } from "../src/shared-server.ts";
import { everyVisitOf, importSimulated, stillVisits } from "../src/simulated-study.ts";

const STUDY = "curves";
const VISITS = 200;
let study: StudyFolder;
let everyone: { cohort: string };

beforeAll(async () => {
  study = await importSimulated(server, STUDY, { atlas: 40, visitCount: VISITS, seed: 71 });
  everyone = await everyVisitOf(server, STUDY);
});

describe("measures", () => {
  const settings = { modality: "sc", densities: [0.1, 0.2], nulls: 2 };

  test("are computed once, reported per visit and density, and summarised", async () => {
    const first = await analyse(server, "measures", [everyone], settings);
    const again = await analyse(server, "measures", [everyone], settings);
    expect([first, again].map(({ report }) => report.summary.measuredNow)).toEqual([VISITS, 0]);
    const [visits, sweep, strength] = await Promise.all(["visits", "sweep", "strength"].map(first.table));
    expect(await again.table("visits")).toEqual(visits);
    expect(sum(study.regions.map(({ label }) => Number(strength[0][label])))).toBe(2 * sum(study.sc(0)));
    expect([sweep[0].density, sweep[VISITS].density].map(Number)).toEqual([
      expect.closeTo(0.1),
      expect.closeTo(0.2),
    ]);
    expect(Number(visits[0].transitivity)).toBeCloseTo(
      (Number(sweep[0].transitivity) + Number(sweep[VISITS].transitivity)) / 2,
      6,
    );

    const { measures, networks } = await first.fields(
      "measures { measures { name mean sweep { density mean } map } } networks { edgeTypes }",
    );
    const mean = (name: string) => measures.measures.find((measure) => measure.name === name).mean;
    expect(mean("normalised-clustering")).toBeGreaterThan(1.2);
    expect(mean("within")).toBeGreaterThan(mean("between"));
    expect(networks).toEqual([{ edgeTypes: ["COUPLING"] }]);
  });

  test("of one region are there for the explorer, with a quick curve", async () => {
    const region = study.regions[study.truth.coupling[0]].label;
    const { regionCurves } = await server.graphql(
      `{ regionCurves(sample: {study: "${STUDY}"}, region: "${region}") { name modality value curve { p level { value } } points { visitIds } } }`,
    );
    expect(regionCurves.map(({ name, modality }) => `${modality} ${name}`)).toEqual([
      "SC strength",
      "FC strength",
      "null coupling",
    ]);
    const { curve, points } = regionCurves[2];
    expect(points.visitIds).toHaveLength(stillVisits(study).length);
    expect(curve.level.value.at(-1)).toBeGreaterThan(curve.level.value[0]);
    const { visit } = await server.graphql(
      `{ visit(id: "${points.visitIds[0]}") { age motion regionMeasures(region: "${region}") { name modality value } } }`,
    );
    const strength = visit.regionMeasures.find(
      ({ name, modality }) => name === "strength" && modality === "SC",
    ).value;
    const { source, target } = pairEnds(40);
    const own = (weight: number, pair: number) =>
      [source[pair], target[pair]].includes(study.truth.coupling[0]) ? weight : 0;
    const index = study.visits.findIndex(({ age, motion }) => age === visit.age && motion === visit.motion);
    expect(strength).toBe(sum(study.sc(index).map(own)));
  });
});

describe("trajectories", () => {
  test("find the regions whose coupling was planted to rise, with curves, rates and people's lines", async () => {
    const run = await analyse(server, "trajectories", [STUDY], { measure: "coupling" });
    expect(run.report.methods).toMatch(/random intercepts for participants and families/);
    expect(shareFound(study.truth.coupling, significantRows(await run.table("regions")))).toBe(1);
    const { trajectories } = await run.fields(
      `trajectories { map { kind significant } outcome(name: "${study.regions[study.truth.coupling[0]].label}") {
        effect { low } curves { age rate { low } } sources { within { estimate } between { estimate } } points { value person } } }`,
    );
    const { effect, curves, sources, points } = trajectories.outcome;
    expect(effect.low).toBeGreaterThan(0);
    expect(curves[0].rate.low.some((low) => low > 0)).toBe(true);
    expect(sources.between.estimate).toBeGreaterThan(0);
    expect(unpackFloats(points.value)).toHaveLength(stillVisits(study).length);
    expect(unpackInts(points.person)).toEqual(numberLabels(stillVisits(study).map(({ person }) => person)));
    const [{ loops }] = await server.cypher(
      "MATCH (:Run {id: $id})-[:LEARNED]->()-[:HAS_NODE]->(node)-[:EFFECT]->(node) RETURN count(*) AS loops",
      { id: run.id },
    );
    expect(loops).toBe(unpackInts(trajectories.map.significant).length);
  });

  test("find the planted edges and their slope after ComBat", async () => {
    const edges = await (
      await analyse(server, "trajectories", [STUDY], { measure: "edge", sites: "combat" })
    ).table("edges");
    expect(shareFound(study.truth.strengthening, significantRows(edges))).toBe(1);
    expect(
      sum(study.truth.strengthening.map((pair) => Number(edges[pair].estimate))) /
        study.truth.strengthening.length,
    ).toBeCloseTo(0.025, 2);
  });

  test("split by group, they find a gap in height and none in shape", async () => {
    const { source, target } = pairEnds(40);
    const pair = study.truth.groupDifference[0];
    const edges = [`${study.regions[source[pair]].label}:${study.regions[target[pair]].label}`];
    const run = await analyse(server, "trajectories", [STUDY], { measure: "edge", edges, splitBy: "group" });
    const { outcome } = (await run.fields("trajectories { outcome { shapeQ heightQ curves { group } } }"))
      .trajectories;
    expect(outcome.curves).toEqual([{ group: "case" }, { group: "control" }]);
    expect(outcome.heightQ).toBeLessThan(0.001);
    expect(outcome.shapeQ).toBeGreaterThan(0.05);
  });

  test("cover network blocks and graph measures", async () => {
    const blocks = await (
      await analyse(server, "trajectories", [STUDY], { measure: "block", splitBy: "site" })
    ).table("effects");
    const networks = new Set(study.regions.map(({ network }) => network)).size;
    expect(blocks).toHaveLength((networks * (networks + 1)) / 2);
    const efficiency = await analyse(server, "trajectories", [STUDY], {
      measure: "global-efficiency",
      densities: [0.2],
    });
    expect(efficiency.report.summary.covariates).toEqual(["site", "sex", "motion", "mean FC"]);
  });

  test.each([
    [{ covariates: ["income"] }, /no column "income"/],
    [{ splitBy: "score" }, /split by at most/],
    [{ measure: "edge", edges: ["here:there"] }, /not a pair of regions/],
    [{ measure: "regional" }, /No visit has regional values/],
  ])("refuse %j with the cause", async (parameters, message) => {
    await expect(analyse(server, "trajectories", [STUDY], parameters)).rejects.toThrow(message);
  });
});

test("withdrawal removes a person's kept measures and their points", async () => {
  const run = await analyse(server, "trajectories", [everyone], { measure: "mean" });
  const own =
    "MATCH (:Study {name: $study})-[:ENROLLED]->({participantId: 'sim-00001'})-->(:Visit)-->(kept:Measures) RETURN elementId(kept) AS id";
  const ids = (await server.cypher(own, { study: STUDY })).map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(0);
  await server.graphql(
    `mutation { withdrawParticipant(study: "${STUDY}", participantId: "sim-00001") { __typename } }`,
  );
  expect(
    await server.cypher(
      "MATCH (kept:Measures) WHERE NOT EXISTS { (:Visit)-->(kept) } AND elementId(kept) IN $ids RETURN kept.key",
      { ids },
    ),
  ).toEqual([]);
  const { points } = (await run.fields("trajectories { outcome { points { age value } } }")).trajectories
    .outcome;
  const remaining = study.visits.filter(({ person }) => person !== 0);
  expect(unpackFloats(points.age)).toEqual(Float32Array.from(remaining, ({ age }) => age));
  expect(unpackFloats(points.value)).toHaveLength(remaining.length);
});
