import { expect } from "@playwright/test";
import { test } from "./support/test.ts";

test("GraphiQL opens on examples that run, with nothing from outside", async ({ page }) => {
  await page.goto("/graphiql");
  await expect(
    page.getByText("StrongestStructuralEdgesOfOneVisit").or(page.getByText("LatestFindings")).first(),
  ).toBeVisible();
  await page.getByRole("button", { name: /^Execute query/ }).click();
  await page.getByRole("menuitem", { name: "Studies" }).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText('"studies"');
});
