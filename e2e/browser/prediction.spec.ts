import type { StudyFolder } from "@commissure/compute/demo/write-study";
import { expect } from "@playwright/test";
import { importSimulated, stillVisits } from "../src/simulated-study.ts";
import { addressed, exportedRows, figure, openNewRun } from "./support/results.ts";
import { choose, expectAccessible, exportFigure, paintedPixels, sharedServer, test } from "./support/test.ts";

const [TRAINING, NEW] = ["prediction-training", "prediction-new"];
const MAP = "The coupling map beside its null";
let study: StudyFolder;
let fresh: StudyFolder;

test.beforeAll(async () => {
  study = await importSimulated(sharedServer(), TRAINING, { atlas: 20, visitCount: 100, seed: 21 });
  fresh = await importSimulated(sharedServer(), NEW, { atlas: 20, visitCount: 24, seed: 22 });
});

test("loss curves grow while a run trains", async ({ page }) => {
  await openNewRun(page, "joint-gcn", [TRAINING], { epochs: 10_000, repeats: 100 });
  const drawn = () =>
    figure(page, "Live curves")
      .locator("[aria-label=line] path")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join().length);
  await expect.poll(drawn).toBeGreaterThan(0);
  await expect.poll(drawn).toBeGreaterThan(await drawn());
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("heading", { name: "This run was cancelled" })).toBeVisible();
});

test("training leads to scores beside baselines, the coupling map beside its null, and new predictions", async ({
  page,
}) => {
  await openNewRun(page, "joint-gcn", [TRAINING], { epochs: 20, repeats: 1, folds: 3 });
  await expect(
    page.getByRole("table", { name: "Scores", exact: true }).getByText("Baseline", { exact: true }),
  ).toHaveCount(3);
  await figure(page, MAP).scrollIntoViewIfNeeded();
  await expect.poll(() => paintedPixels(figure(page, MAP), "network")).toBeGreaterThan(500);
  await expectAccessible(page);

  const rows = await exportedRows(page, MAP);
  expect(rows.flatMap(({ region }) => (region.startsWith("Region") ? region : []))).toEqual(
    study.regions.map(({ label }) => label),
  );
  const largestNull = Math.max(...rows.slice(20).map(({ nullMaximum }) => Number(nullMaximum)));
  expect(rows).toHaveLength(20 + 19);
  const passing = rows.filter(({ statistic }) => Number(statistic) > largestNull).length;
  expect(String(await exportFigure(page, MAP, "SVG"))).toContain(`>${passing} of 20 regions pass the null<`);
  await expect(page.getByText("This map cannot be told from its null")).toHaveCount(passing === 0 ? 1 : 0);
  await expect(figure(page, "Beside descriptive coupling")).toBeVisible();

  await choose(page, "Model", /ridge/i);
  await expect.poll(() => addressed(page, "model")).toBe("ridge");
  const heldOut = await exportedRows(page, "Predicted against true");
  const inOrder = (ages: number[]) => ages.map((age) => Math.fround(age)).sort((a, b) => a - b);
  expect(inOrder(heldOut.map(({ observed }) => Number(observed)))).toEqual(
    inOrder(stillVisits(study).map(({ age }) => age)),
  );

  await choose(page, "Predict in", NEW);
  await page.getByRole("button", { name: "Predict", exact: true }).click();
  await expect(figure(page, "All predictions")).toBeVisible();
  expect(await exportedRows(page, "Predicted against true")).toHaveLength(stillVisits(fresh).length);
  await expectAccessible(page);
});

test("two classes get ROC curves, and a map without nulls is marked as untested", async ({ page }) => {
  await openNewRun(page, "joint-gcn", [TRAINING], {
    target: "group",
    epochs: 5,
    repeats: 1,
    folds: 3,
    nulls: 0,
  });
  await expect(page.getByText("This map has not been tested")).toBeVisible();
  const models = (await exportedRows(page, "ROC curves")).map(({ model }) => model);
  expect(new Set(models)).toEqual(new Set(["joint-gcn", "mean", "covariates", "ridge"]));
  await expectAccessible(page);
});
