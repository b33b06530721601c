import type { StudyFolder } from "@commissure/compute/demo/write-study";
import { expect } from "@playwright/test";
import { importSimulated, stillVisits } from "../src/simulated-study.ts";
import { addressed, exportedRows, figure, openNewRun, pairNames, pairOf } from "./support/results.ts";
import { choose, expectAccessible, exportFigure, sharedServer, test } from "./support/test.ts";

const [EAST, WEST] = ["comparison-east", "comparison-west"];
let east: StudyFolder;

test.beforeAll(async () => {
  const design = { atlas: 34, visitCount: 140, siteCount: 2, returnRate: 0.3 };
  east = await importSimulated(sharedServer(), EAST, { ...design, seed: 31, sitePrefix: "East" });
  await importSimulated(sharedServer(), WEST, { ...design, seed: 32, sitePrefix: "West" });
});

test("two studies with sites of their own get no findings, and are led to a replication", async ({
  page,
}) => {
  await openNewRun(page, "compare", [EAST, WEST]);
  await expect(page.getByRole("heading", { name: "These cohorts cannot be compared" })).toBeVisible();
  await expect(
    page.getByRole("table", { name: "Comparability", exact: true }).getByRole("row", { name: /^Site/ }),
  ).toContainText("Rules it out");
  await expect(page.getByRole("figure")).toHaveCount(1);
  expect(String(await exportFigure(page, "How far apart they lie", "SVG"))).toContain("Not a finding");
  await expectAccessible(page);

  await page.getByRole("link", { name: `Test an effect in ${EAST}` }).click();
  await page.getByRole("button", { name: "Start run" }).click();
  await expect(figure(page, "Effect matrix")).toBeVisible();
  await expectAccessible(page);
  await choose(page, "Replicate in", WEST);
  await page.getByRole("button", { name: "Replicate", exact: true }).click();
  await expect(figure(page, "Forest plot")).toBeVisible();
  await expectAccessible(page);

  const forest = await exportedRows(page, "Forest plot");
  expect(
    forest
      .map(({ site }) => site)
      .slice(0, 4)
      .sort(),
  ).toEqual(["East 1", "East 2", "West 1", "West 2"]);
  const planted = pairNames(east.regions, east.truth.strengthening);
  const scatter = await exportedRows(page, "One study against the other");
  const rising = scatter.filter(
    ({ original, replication }) => Number(original) > 0 && Number(replication) > 0,
  );
  expect(rising.map(pairOf)).toEqual(expect.arrayContaining(planted));

  await choose(page, "Outcome", "Whole brain");
  await expect.poll(() => addressed(page, "outcome")).toBe("Whole brain");
  await page.reload();
  await expect(page.getByRole("img", { name: "Forest plot of Whole brain" })).toBeVisible();

  await test.step("edges that both studies find turn up across studies", async () => {
    await openNewRun(page, "edge-model", [WEST], { permutations: 0 });
    await expect(figure(page, "Effect matrix")).toBeVisible();
    const { study } = await sharedServer().graphql(
      "query ($name: String!) { study(name: $name) { atlas { id } } }",
      { name: EAST },
    );
    await page.goto(`/runs/across/?atlas=${study.atlas.id}`);
    const shared = (await exportedRows(page, "Convergent edges")).map(pairOf);
    expect(planted.filter((pair) => shared.includes(pair)).length).toBeGreaterThan(planted.length / 2);
    await expectAccessible(page);
  });
});

test("cases and controls from both studies differ where a difference was planted", async ({ page }) => {
  for (const group of ["control", "case"]) {
    await sharedServer().json(
      "cohort",
      "create",
      `comparison-${group}`,
      "--study",
      EAST,
      "--study",
      WEST,
      "--where",
      `group=${group}`,
    );
  }
  await openNewRun(page, "compare", [{ cohort: "comparison-control" }, { cohort: "comparison-case" }], {
    permutations: 200,
  });
  await expect(page.getByRole("heading", { name: "These cohorts can be compared" })).toBeVisible();
  const lower = (await exportedRows(page, "Difference in the brain")).filter(
    ({ estimate }) => Number(estimate) < 0,
  );
  expect(lower.map(pairOf)).toEqual(
    expect.arrayContaining(pairNames(east.regions, east.truth.groupDifference)),
  );
  for (const title of ["Difference matrix", "Network blocks", "Forest plot of the blocks"])
    await expect(figure(page, title)).toBeVisible();
  await expect(page.getByText("counterparts of comparison-control and comparison-case")).toBeVisible();
  await expectAccessible(page);
});

test("age curves follow the chosen region, with bands, groups and people", async ({ page }) => {
  await openNewRun(page, "trajectories", [EAST], { measure: "coupling", splitBy: "sex" });
  const { label } = east.regions[east.truth.coupling[0]];
  await choose(page, "Outcome", label);
  await expect(page.getByRole("img", { name: `Curve of ${label} over age` })).toBeVisible();
  const curves = Map.groupBy(await exportedRows(page, "Age curve"), ({ group }) => group);
  expect([...curves.keys()].sort()).toEqual(["female", "male"]);
  for (const curve of curves.values())
    expect(Number(curve.at(-1)?.value)).toBeGreaterThan(Number(curve[0].value));
  expect(await exportedRows(page, "Individual visits")).toHaveLength(stillVisits(east).length);
  await expect(figure(page, "Within and between people")).toBeVisible();
  await expectAccessible(page);
});

test("measures are drawn over the densities and by region", async ({ page }) => {
  await openNewRun(page, "measures", [EAST], { densities: [0.1, 0.2], nulls: 1 });
  const sweep = await exportedRows(page, "Measures over density");
  expect(
    sweep.filter(({ measure }) => measure === "density").map(({ mean }) => Number(mean).toFixed(2)),
  ).toEqual(["0.10", "0.20"]);
  await choose(page, "Measure", "Betweenness");
  expect(Object.keys((await exportedRows(page, "Regions"))[0])).toEqual(["region", "betweenness"]);
  await expectAccessible(page);
});
