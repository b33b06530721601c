import type { StudyFolder } from "@commissure/compute/demo/write-study";
import { expect } from "@playwright/test";
import { importSimulated } from "../src/simulated-study.ts";
import { addressed, exportedRows, figure, openNewRun, pairNames, pairOf } from "./support/results.ts";
import { expectAccessible, exportFigure, paintedPixels, sharedServer, test } from "./support/test.ts";

const STUDY = "development";
const SETTINGS = { bins: [8, 12, 14, 16, 18, 23], input: "timeseries", refits: 2 };
let study: StudyFolder;

test.beforeAll(async () => {
  study = await importSimulated(sharedServer(), STUDY, {
    atlas: 30,
    visitCount: 160,
    seed: 11,
    returnRate: 0,
    siblingRate: 0,
    kinds: ["timeseries"],
  });
});

test("planted developmental patterns reach an exported figure", async ({ page }) => {
  await openNewRun(page, "joint-ggm", [STUDY], SETTINGS);
  await figure(page, "Groups side by side").scrollIntoViewIfNeeded();
  await expect.poll(() => paintedPixels(figure(page, "Groups side by side"), "network")).toBeGreaterThan(500);
  await expectAccessible(page);

  const changes = await exportedRows(page, "Patterns of change");
  const { early, late, transient } = study.truth.partial;
  for (const [pattern, planted] of Object.entries({
    CONSISTENT_DEVELOPMENT: early,
    LATE_PUBERTY: late,
    TEMPORAL_CHANGE: transient,
  })) {
    const drawn = changes.filter((row) => row.pattern === pattern).map(pairOf);
    expect(drawn).toEqual(expect.arrayContaining(pairNames(study.regions, planted)));
  }
  expect(new Set(changes.map(({ tier }) => tier))).toEqual(new Set(["ERROR_CONTROLLED"]));

  const svg = String(await exportFigure(page, "Patterns of change", "SVG"));
  for (const words of [
    "Consistent development",
    "Late puberty",
    "Temporal change",
    "Change (Fisher's z)",
    "Simulated data",
  ]) {
    expect(svg).toContain(`>${words}<`);
  }
  expect(svg).not.toContain("Exploratory");
  expect(String(await exportFigure(page, "Patterns of change (exploratory)", "SVG"))).toContain(
    ">Exploratory: no error control<",
  );
  expect((await exportFigure(page, "Global measures", "PNG")).toString("latin1", 1, 4)).toBe("PNG");

  await test.step("the address restores the group and the pair", async () => {
    await page.getByRole("slider", { name: "Group", exact: true }).press("End");
    const change = page.getByRole("table", { name: "Changes", exact: true }).getByRole("button").nth(2);
    const pair = await change.innerText();
    await change.click();
    await expect.poll(() => `${addressed(page, "source")} – ${addressed(page, "target")}`).toBe(pair);
    await page.reload();
    await expect(
      figure(page, "One group at a time").getByRole("img", { name: /^18–23 years/ }),
    ).toBeVisible();
    const course = await exportedRows(page, "Course");
    expect(course.map(pairOf)).toEqual(Array(5).fill(pair));
  });
});

test("bins refit when they are dragged or set by keyboard, and a refused refit keeps the result", async ({
  page,
}) => {
  const first = await openNewRun(page, "joint-ggm", [STUDY], { ...SETTINGS, refits: 0 });
  const edge = (position: number) => page.getByRole("slider", { name: `Bin edge ${position}` });
  const fittedBins = async () =>
    (
      await sharedServer().graphql("query ($id: ID!) { run(id: $id) { parameters } }", {
        id: addressed(page, "id"),
      })
    ).run.parameters.bins;

  await edge(2).hover();
  const [low, high] = await Promise.all(
    [1, 2].map(async (position) => (await edge(position).boundingBox()) as { x: number; y: number }),
  );
  await page.mouse.down();
  await page.mouse.move(9 + low.x + 0.75 * (high.x - low.x), high.y + 40, { steps: 3 });
  await page.mouse.up();
  await expect(figure(page, "Groups side by side").getByRole("img", { name: /^8–11 years/ })).toBeVisible();
  expect(await fittedBins()).toEqual([8, 11, 14, 16, 18, 23]);

  for (const key of ["PageUp", "ArrowRight", "Enter"]) await edge(5).press(key);
  await expect(
    figure(page, "Groups side by side").getByRole("img", { name: /^19.1–23 years/ }),
  ).toBeVisible();
  expect(await fittedBins()).toEqual([8, 11, 14, 16, 19.1, 23]);
  await expect(edge(5)).toBeFocused();

  const good = addressed(page, "id");
  await page.getByRole("textbox", { name: "Bin edges" }).fill("8, 8.01, 23");
  await page.getByRole("button", { name: "Refit" }).click();
  await expect(page.getByRole("alert", { name: "These bins could not be fitted" })).toContainText(
    "8 to <8.01",
  );
  expect(addressed(page, "id")).toBe(good);

  await page.goBack();
  await page.goBack();
  await expect(edge(2)).toHaveAttribute("aria-valuenow", "12");
  expect(addressed(page, "id")).toBe(first);

  await test.step("the list folds refits under the latest, and has none that was refused", async () => {
    await page.goto(`/run/?id=${good}`);
    await page.getByRole("textbox", { name: "Bin edges" }).fill("8, 8.02, 23");
    await page.getByRole("button", { name: "Refit" }).click();
    await expect(page.getByRole("alert", { name: "These bins could not be fitted" })).toBeVisible();
    await page.getByRole("textbox", { name: "Bin edges" }).fill("8, 15, 23");
    await page.getByRole("button", { name: "Refit" }).click();
    await expect.poll(fittedBins).toEqual([8, 15, 23]);
    await page.getByRole("link", { name: STUDY, exact: true }).click();
    const listed = page.getByRole("listitem").filter({ hasText: "Joint graphical model" });
    await expect(listed).toHaveCount(1);
    await listed.getByText("4 earlier runs on the same data").click();
    await expect(listed.getByText("Bins 8, 11, 14, 16, 19.1, 23")).toBeVisible();
    await expect(listed).not.toContainText("8.02");
  });
});
