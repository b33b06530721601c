import { hash } from "node:crypto";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { settled } from "../src/browser.ts";
import { importSimulated } from "../src/simulated-study.ts";
import { choose, downloadFrom, expectAccessible, sharedServer, test } from "./support/test.ts";

const { expect } = test;

test.beforeAll(() => importSimulated(sharedServer(), "Analysed", { atlas: 24, visitCount: 80, seed: 10 }));

async function fillForm(page: Page, analysis: string) {
  await page.goto("/runs/new/");
  await page.getByRole("radio", { name: new RegExp(`^${analysis}`) }).click();
  await choose(page, "Studies or cohorts", /^Analysed$/);
  await page.keyboard.press("Escape");
}

async function shownRun(page: Page) {
  await page.waitForURL(/\/run\/\?id=/);
  const id = new URL(page.url()).searchParams.get("id");
  return (
    await sharedServer().graphql("query ($id: ID!) { run(id: $id) { state parameters tables { name } } }", {
      id,
    })
  ).run;
}

async function bundle(page: Page, withIndividuals: boolean) {
  await settled(page);
  await page.getByRole("button", { name: "Download bundle" }).click();
  await page.getByLabel("Include individuals").setChecked(withIndividuals);
  return unzipSync(await downloadFrom(page, page.getByRole("button", { name: "Download", exact: true })));
}

test("a bad setting is named, and a run under way can be cancelled", async ({ page }) => {
  await fillForm(page, "Joint-GCN");
  await page.getByLabel("Epochs").fill("many");
  await page.getByRole("button", { name: "Start run" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "not started" })).toContainText("epochs");
  await expectAccessible(page);
  await page.getByLabel("Epochs").fill("1000");
  await page.getByLabel("Repeats").fill("20");
  await page.getByRole("button", { name: "Start run" }).click();
  await expect(page.getByRole("progressbar", { name: "Progress" })).toBeAttached();
  await expect.poll(async () => (await shownRun(page)).state).toBe("RUNNING");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("heading", { name: "This run was cancelled" })).toBeVisible();
  expect(await shownRun(page)).toMatchObject({ state: "CANCELLED", tables: [] });
  await page.getByRole("link", { name: "Runs", exact: true }).click();
  await expect(page.getByRole("listitem").first()).toContainText("Cancelled");
  await expectAccessible(page);
});

test("a run is bundled without individuals, goes stale on a withdrawal, and is cloned with one change", async ({
  page,
}) => {
  await fillForm(page, "Age curves");
  await page.getByRole("button", { name: "Start run" }).click();
  await expect(page.getByRole("figure").first()).toBeVisible();
  const original = await shownRun(page);
  const runAddress = page.url();

  const files = await bundle(page, false);
  const texts = (zip: typeof files) => Object.values(zip).map((bytes) => strFromU8(bytes));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      "summary.json",
      "methods.md",
      "cohorts.tsv",
      expect.stringMatching(/^figures\/.*\.png$/),
      expect.stringMatching(/^tables\//),
    ]),
  );
  expect(texts(files).filter((text) => text.includes("sim-000"))).toEqual([]);
  expect(JSON.parse(strFromU8(files["summary.json"])).parameters).toEqual(original.parameters);
  expect(strFromU8(files["figures/captions.txt"])).toMatch(/^01-age-curve\nAge curve. For visits/);
  expect(strFromU8(files["figures/captions.txt"])).not.toContain("Click");
  const { SHA256SUMS, ...summed } = files;
  expect(strFromU8(SHA256SUMS)).toBe(
    Object.entries(summed)
      .map(([name, bytes]) => `${hash("sha256", bytes)}  ${name}\n`)
      .join(""),
  );
  expect(texts(await bundle(page, true)).some((text) => text.includes("sim-000"))).toBe(true);

  await page.getByRole("link", { name: "Analysed", exact: true }).click();
  await page.getByRole("button", { name: "Withdraw" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
  await expect(page.getByRole("link", { name: "sim-00001" })).toHaveCount(0);
  await page.goto(runAddress);
  await expect(page.getByText("These results no longer match the data")).toBeVisible();

  await page.getByRole("link", { name: "Clone" }).click();
  await page.getByLabel("Covariates").fill("sex");
  await page.getByRole("button", { name: "Start run" }).click();
  expect((await shownRun(page)).parameters).toEqual({ ...original.parameters, covariates: ["sex"] });
  await expect(page.getByRole("button", { name: "Download bundle" })).toBeVisible();
  await expect(page.getByText("These results no longer match the data")).toHaveCount(0);
});
