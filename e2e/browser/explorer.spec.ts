import { crc32 } from "node:zlib";
import { settled } from "../src/browser.ts";
import { importSimulated, stillVisits } from "../src/simulated-study.ts";
import {
  choose,
  expectAccessible,
  exportFigure,
  paintedPixels,
  sharedServer,
  slowDownRendering,
  test,
} from "./support/test.ts";

const { expect } = test;

const millimetresOf = (svg: string) => Number(/width="([\d.]+)mm"/.exec(svg)?.[1]);

let address: string;
let labels: string[];
/** The first visit's FC as it was simulated, by pair of labels. */
const weights = new Map<string, number>();
let stillCount: number;

test.beforeAll(async () => {
  const server = sharedServer();
  const study = await importSimulated(server, "Explored", { atlas: "schaefer100", visitCount: 30, seed: 9 });
  stillCount = stillVisits(study).length;
  labels = study.regions.map(({ label }) => label);
  const triangle = study.fc(0).values();
  for (const [i, a] of labels.entries())
    for (const b of labels.slice(i + 1)) weights.set(`${a}\t${b}`, triangle.next().value);
  const { study: stored } = await server.graphql(
    '{ study(name: "Explored") { id visits(first: 1) { nodes { id } } } }',
  );
  address = `/explorer/?data=study:${stored.id}&visit=${stored.visits.nodes[0].id}`;
});

test("the threshold, hover, search and selection reach every view, and the address restores them", async ({
  page,
}) => {
  await page.goto(address);
  await expectAccessible(page);
  const circle = page.getByRole("figure", { name: "Circle" });
  const brain = page.getByRole("figure", { name: "Glass brain" });
  const before = await paintedPixels(circle, "network");
  await page.getByRole("slider", { name: "Threshold" }).press("End");
  await expect(page.getByText("1 of 4,950 edges")).toBeVisible();
  await expect.poll(() => paintedPixels(circle, "network")).toBeLessThan(before / 2);
  await page.getByLabel("Smallest absolute weight").selectText();
  await page.keyboard.type("0.405");
  const passing = [...weights.values()].filter((weight) => Math.abs(weight) >= 0.405).length;
  await expect(page.getByText(`${passing} of 4,950 edges`)).toBeVisible();

  expect(await paintedPixels(brain, "focus")).toBe(0);
  await page.getByRole("img", { name: "Matrix", exact: true }).hover({ position: { x: 150, y: 250 } });
  const [pair, detail] = (await page.getByRole("tooltip").innerText()).split("\n");
  const ends = pair.split(" – ").sort((a, b) => labels.indexOf(a) - labels.indexOf(b));
  expect(Number.parseFloat(detail.replace("−", "-"))).toBeCloseTo(weights.get(ends.join("\t")), 3);
  await expect.poll(() => paintedPixels(brain, "focus")).toBeGreaterThan(0);
  await page.mouse.move(0, 0);
  await expect.poll(() => paintedPixels(brain, "focus")).toBe(0);

  await page.getByRole("combobox", { name: "Find a region" }).fill("Limbic");
  await expect.poll(() => paintedPixels(circle, "focus")).toBeGreaterThan(0);
  const limbic = labels.find((label) => label.includes("Limbic"));
  await page.getByRole("option", { name: limbic }).click();
  await expect(page.getByRole("figure", { name: "Over age" })).toContainText(limbic);
  await page.getByRole("img", { name: "3D brain" }).press("ArrowRight");
  await expect(page).toHaveURL(/(?=.*azimuth=70)(?=.*minFC=0.405)/);
  await page.reload();
  await expect(page.getByRole("region", { name: "Selected region" })).toContainText(limbic);
  await expect(page.getByText(`${passing} of 4,950 edges`)).toBeVisible();
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expectAccessible(page);

  await choose(page, "Mean or one visit", "Mean over visits");
  await expect(page.getByText(`the mean of ${stillCount} visits`)).toBeVisible();
});

test("the address keeps every change while rendering lags behind", async ({ page }) => {
  await page.goto(address);
  await settled(page);
  await slowDownRendering(page);
  const addresses: string[] = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  const brain = page.getByRole("img", { name: "3D brain" });

  await brain.press("ArrowRight");
  await expect(page).toHaveURL(/azimuth=70/);
  await page.getByLabel("Smallest absolute weight").fill("0.405");
  for (const elevation of [35, 45, 55, 65]) {
    await brain.press("ArrowDown");
    await expect(page).toHaveURL(new RegExp(`elevation=${elevation}`));
  }

  const thresholds = addresses.map((url) => new URL(url).searchParams.get("minFC"));
  expect(new Set(thresholds.slice(thresholds.indexOf("0.405")))).toEqual(new Set(["0.405"]));
  const elevations = addresses.map((url) => Number(new URL(url).searchParams.get("elevation")));
  expect(elevations).toEqual(elevations.toSorted((a, b) => a - b));
});

test("a link is followed although a change is still on its way to the address", async ({ page }) => {
  await page.goto(address);
  await settled(page);
  await page.route(/\/runs\//, async (route) => {
    await expect(page).toHaveURL(/minFC=0.405|\/runs\//);
    await route.continue();
  });
  await page.getByLabel("Smallest absolute weight").fill("0.405");
  await page.getByRole("link", { name: "Runs" }).click();
  await expect(page.getByRole("heading", { name: "Runs" })).toBeVisible();
  await expect(page).toHaveURL("/runs/");
  await page.goBack();
  await expect(page.getByLabel("Smallest absolute weight")).toHaveValue("0.405");
});

test("a figure leaves as SVG, as a 300 dpi PNG, as its data and as a query that runs", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${address}&minFC=0.5`);
  await settled(page);
  const rows = (await exportFigure(page, "Circle", "TSV"))
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  const expected = [...weights].filter(([, weight]) => Math.abs(weight) >= 0.5);
  expect(expected.length).toBeGreaterThan(10);
  expect(new Map(rows.map(([a, b, weight]) => [`${a}\t${b}`, Math.fround(Number(weight))]))).toEqual(
    new Map(expected),
  );

  const svg = (await exportFigure(page, "Circle", "SVG")).toString();
  expect(/<g class="network">(.*?)<\/g>/.exec(svg)?.[1].match(/<path/g)).toHaveLength(expected.length);
  expect(svg).toContain(">Somatomotor</text>");
  expect(svg).toContain(">Simulated data</text>");
  expect(svg).toMatch(/<rect [^>]*fill="#ffffff"/);

  const png = await exportFigure(page, "Circle", "PNG");
  const chunk = png.indexOf("pHYs");
  expect(Math.round(png.readUInt32BE(chunk + 4) * 0.0254)).toBe(300);
  expect(png.readUInt32BE(chunk + 13)).toBe(crc32(png.subarray(chunk, chunk + 13)));
  expect(png.readUInt32BE(16)).toBe(Math.round((millimetresOf(svg) * 300) / 25.4));

  await test.step("a figure that is wider than a page is laid out again, and not shrunk", async () => {
    await page.setViewportSize({ width: 1500, height: 900 });
    const drawing = page.getByRole("img", { name: "Glass brain", exact: true });
    await expect.poll(async () => (await drawing.boundingBox())?.width).toBeGreaterThan(1000);
    const brain = (await exportFigure(page, "Glass brain", "SVG")).toString();
    expect(millimetresOf(brain)).toBe(180);
    expect(brain).toContain('viewBox="0 0 900 ');
    const centres = Array.from(brain.matchAll(/<circle cx="([\d.]+)"/g), ([, x]) => Number(x));
    expect(Math.max(...centres)).toBeLessThan(900);
    expect((await drawing.boundingBox())?.width).toBeGreaterThan(1000);
  });

  await page.getByRole("button", { name: "Export Circle" }).click();
  await page.getByRole("menuitem", { name: "GraphQL query" }).click();
  const query = await page.getByRole("dialog").locator("pre").innerText();
  const { network } = await sharedServer().graphql(query, JSON.parse(/^# Variables: (.*)/.exec(query)?.[1]));
  expect(Buffer.from(network.fc, "base64")).toHaveLength(4 * 4950);
});
