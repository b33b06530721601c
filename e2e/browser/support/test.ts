import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { settled, signIn } from "../../src/browser.ts";
import { attach, type TestServer } from "../../src/server.ts";

export function sharedServer(): TestServer {
  return attach(JSON.parse(process.env.COMMISSURE_TEST_SERVER as string));
}

/** Its page is signed in, and fails the test on a console error, a dialog or a request to another host. */
export const test = base.extend({
  baseURL: ({ browserName: _ }, use) => use(sharedServer().url),
  page: async ({ page }, use) => {
    const server = sharedServer();
    const faults: string[] = [];
    page.on(
      "console",
      (message) => message.type() === "error" && faults.push(`${message.text()} (${message.location().url})`),
    );
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("dialog", (dialog) => {
      faults.push(`A dialog said: ${dialog.message()}`);
      return dialog.dismiss();
    });
    page.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "data:" && origin !== new URL(server.url).origin)
        faults.push(`Asked for ${request.url()}`);
    });
    await signIn(page, server);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page) {
  await settled(page);
  // Colours are measured, so nothing may be half faded in.
  await page.evaluate(
    "Promise.allSettled(document.getAnimations().filter((a) => a instanceof CSSTransition).map((a) => a.finished))",
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(" | ")}`),
  ).toEqual([]);
}

/** As on a slow machine: React does a moment's work at a time, and each waits its turn. Input stays prompt. */
export async function slowDownRendering(page: Page) {
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (this: MessagePort, message) {
      setTimeout(() => postMessage.call(this, message), 50);
    };
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => {
      ahead += 0.05;
      return now() + ahead;
    };
  });
}

/** Clicks, and gives the file that the click downloads. */
export async function downloadFrom(page: Page, target: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), target.click()]);
  return readFile(await download.path());
}

export async function exportFigure(page: Page, title: string, as: "SVG" | "PNG" | "TSV"): Promise<Buffer> {
  await page.getByRole("button", { name: `Export ${title}`, exact: true }).click();
  return downloadFrom(page, page.getByRole("menuitem", { name: as }));
}

/** Picks an option of a drop-down list. */
export async function choose(page: Page, field: string | RegExp, option: string | RegExp) {
  await page.getByRole("combobox", { name: field }).click();
  await page.getByRole("option", { name: option }).click();
}

/** How many pixels of one of a figure's canvases are painted. */
export function paintedPixels(figure: Locator, layer: string): Promise<number> {
  return figure
    .locator(`canvas[data-layer=${layer}]`)
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      return pixels.filter((value, at) => at % 4 === 3 && value > 0).length;
    });
}
