import { writeSimulatedStudy } from "@commissure/compute/demo/write-study";
import { zipSync } from "fflate";
import { temporaryFolder } from "../src/process.ts";
import { importSimulated } from "../src/simulated-study.ts";
import { choose, expectAccessible, exportFigure, paintedPixels, sharedServer, test } from "./support/test.ts";

const { expect } = test;

async function studyNames(): Promise<string[]> {
  return (await sharedServer().graphql("{ studies { name } }")).studies.map(({ name }) => name);
}

/** Six people with a three-region FC matrix each, no manifest, and sex as numbers. */
function labFiles(): Record<string, string> {
  const people = [101, 102, 103, 104, 105, 106];
  return {
    "people.csv": `participant_id,age,sex\n${people.map((id, i) => `${id},${10 + i},${1 + (i % 2)}`).join("\n")}\n`,
    ...Object.fromEntries(
      people.map((id, i) => [`scans/${id}_fc.txt`, `1 0.${i + 1} 0.2\n0.${i + 1} 1 -0.3\n0.2 -0.3 1\n`]),
    ),
  };
}

function zipOf(name: string, files: Record<string, string>) {
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  return { name, mimeType: "application/zip", buffer: Buffer.from(zipSync(Object.fromEntries(entries))) };
}

test("a folder becomes a study, a cohort and a picture", async ({ page }) => {
  const folder = temporaryFolder();
  const { visits } = await writeSimulatedStudy(folder, { atlas: "schaefer100", visitCount: 40, seed: 8 });
  await page.goto("/");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Import a study" }).click();
  await page.getByLabel("Folder", { exact: true }).setInputFiles(folder);
  await page.getByLabel("Study name").fill("From a folder");
  await choose(page, "Atlas", "Schaefer-100");
  await page.getByRole("button", { name: "Check the files" }).click();
  await expect(page.getByRole("heading", { name: "Ready to import as From a folder" })).toBeVisible();
  expect(await studyNames()).not.toContain("From a folder");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import 40 visits" }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("From a folder");
  const ages = (await exportFigure(page, "Ages by site", "TSV")).toString().trim().split("\n").slice(1);
  expect(ages.reduce((sum, row) => sum + Number(row.split("\t")[3]), 0)).toBe(40);
  await page.getByRole("button", { name: "Check quality" }).click();
  await expect(page.getByRole("heading", { name: "Flagged scans" })).toBeVisible();
  await page.getByLabel("Search participants").fill("sim-00002");
  const ownVisits = visits.filter(({ person }) => person === 1).length;
  await expect(page.getByRole("table", { name: "Participants" }).getByRole("row")).toHaveCount(1 + ownVisits);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Make a cohort" }).click();
  await choose(page, "Add a filter", /^age$/);
  await page.getByRole("textbox", { name: "At least" }).fill("12");
  const kept = visits.filter(({ age, motion }) => age >= 12 && motion <= 0.2).length;
  expect(kept).toBeLessThan(40);
  await expect(page.getByText(`Keeps ${kept} of 40 visits`)).toBeVisible();
  await expect(page).toHaveURL(/atLeast/);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "At least" })).toHaveValue("12");
  await expectAccessible(page);
  await page.getByLabel("Cohort name").fill("Twelve and over");
  await page.getByRole("button", { name: "Save cohort" }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Twelve and over");
  expect(
    (await sharedServer().graphql('{ cohort(name: "Twelve and over") { visitCount } }')).cohort.visitCount,
  ).toBe(kept);
  await page.getByRole("link", { name: "Explore", exact: true }).click();
  await expect(page.getByText(`the mean of ${kept} visits`)).toBeVisible();
  await expect
    .poll(() => paintedPixels(page.getByRole("figure", { name: "Glass brain" }), "network"))
    .toBeGreaterThan(5000);
});

test("a zip is imported by a pattern and an answer, and a name with markup stays text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await page.goto("/import/");
  await page.getByLabel("Files", { exact: true }).setInputFiles(zipOf("lab.zip", labFiles()));
  await expect(page.getByLabel("Study name")).toHaveValue("lab");
  await page.getByLabel("Study name").fill(name);
  await choose(page, "Participant table", "people.csv");
  await choose(page, /^FC files/, "{participant}_fc.txt");
  await page.getByRole("button", { name: "Check the files" }).click();
  await choose(page, /people\.csv/, "1:female,2:male");
  await page.getByRole("button", { name: "Check again" }).click();
  await page.getByRole("button", { name: "Import 6 visits" }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page).toHaveTitle(`${name} · Commissure`);
  await expect(page.getByRole("row", { name: /^101/ })).toContainText("female");
  await page.getByRole("link", { name: "Make a cohort" }).click();
  await expect(page.getByRole("table", { name: "Demographics" })).toContainText(name);
  await page.getByRole("link", { name: "Studies", exact: true }).click();
  await page.getByRole("link", { name, exact: true }).click();
  await page.getByRole("link", { name: "101" }).click();
  await expect(page.getByText("This atlas has no coordinates").first()).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Study, cohort or run" })).toHaveValue(name);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a truncated matrix is refused by name, and the corrected file goes in", async ({ page }) => {
  const files = labFiles();
  const manifest = `participant_id,age,fc_file\n101,10,scans/101_fc.txt\n102,11,scans/102_fc.txt\n`;
  const scans = {
    "scans/101_fc.txt": files["scans/101_fc.txt"],
    "scans/102_fc.txt": "1 0.2 0.2\n0.2 1 -0.3\n0.2",
  };
  await page.goto("/import/");
  const drop = (zip: ReturnType<typeof zipOf>) =>
    page.getByLabel("Files", { exact: true }).setInputFiles(zip);
  await drop(zipOf("truncated.zip", { "participants.csv": manifest, ...scans }));
  await page.getByRole("button", { name: "Check the files" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "Nothing was imported" })).toContainText(
    "scans/102_fc.txt",
  );
  await expect(page.getByRole("button", { name: /^Import \d/ })).toHaveCount(0);
  await expectAccessible(page);
  expect(await studyNames()).not.toContain("truncated");

  await drop(
    zipOf("corrected.zip", {
      "participants.csv": manifest,
      ...scans,
      "scans/102_fc.txt": files["scans/102_fc.txt"],
    }),
  );
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(page.getByRole("button", { name: "Import 2 visits" })).toBeVisible();
  // What was checked is no longer what would be imported.
  await page.getByLabel("Study name").fill("corrected");
  await expect(page.getByRole("button", { name: "Import 2 visits" })).toHaveCount(0);
});

test("an import that fails after its page was left is reported among the studies", async ({ page }) => {
  await page.goto("/import/");
  const { "people.csv": _, ...scans } = labFiles();
  const manifest = "participant_id,age,fc_file\n101,10,scans/101_fc.txt\n";
  await page
    .getByLabel("Files", { exact: true })
    .setInputFiles(zipOf("overtaken.zip", { "participants.csv": manifest, ...scans }));
  await page.getByRole("button", { name: "Check the files" }).click();
  await expect(page.getByRole("button", { name: "Import 1 visit" })).toBeVisible();
  await importSimulated(sharedServer(), "overtaken", { atlas: 12, visitCount: 4, seed: 1 });
  await page.getByRole("button", { name: "Import 1 visit" }).click();
  await page.getByRole("link", { name: "Studies", exact: true }).click();

  const failure = page.getByRole("alert", { name: /^Import into overtaken failed/ });
  await failure.getByRole("button", { name: "Dismiss" }).click();
  await page.reload();
  await expect(page.getByRole("link", { name: "overtaken", exact: true })).toBeVisible();
  await expect(failure).toHaveCount(0);
});
