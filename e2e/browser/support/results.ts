import { expect, type Locator, type Page } from "@playwright/test";
import { exportFigure, sharedServer } from "./test.ts";

const START = `mutation ($analysis: String!, $samples: [SampleInput!]!, $parameters: JSON) {
  startRun(analysis: $analysis, samples: $samples, parameters: $parameters) { id }
}`;

/** Starts a run on whole studies, or on samples as the API takes them, and opens its page. */
export async function openNewRun(
  page: Page,
  analysis: string,
  data: (string | { cohort: string })[],
  parameters = {},
): Promise<string> {
  const samples = data.map((each) => (typeof each === "string" ? { study: each } : each));
  const { startRun } = await sharedServer().graphql(START, { analysis, samples, parameters });
  await page.goto(`/run/?id=${startRun.id}`);
  return startRun.id;
}

export function figure(page: Page, name: string): Locator {
  return page.getByRole("figure", { name, exact: true });
}

export function addressed(page: Page, key: string): string | null {
  return new URL(page.url()).searchParams.get(key);
}

/** A figure's exported data, as one object per row. */
export async function exportedRows(page: Page, title: string): Promise<Record<string, string>[]> {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const [header, ...lines] = String(await exportFigure(page, title, "TSV"))
    .split("\n")
    .filter(Boolean);
  const names = header.split("\t");
  return lines.map((line) => Object.fromEntries(line.split("\t").map((cell, at) => [names[at], cell])));
}

/** The names of pairs that are given as positions in the triangle. */
export function pairNames(regions: { label: string }[], positions: number[]): string[] {
  const all = regions.flatMap((source, i) =>
    regions.slice(i + 1).map((target) => `${source.label} – ${target.label}`),
  );
  return positions.map((position) => all[position]);
}

export function pairOf({ source, target }: Record<string, string>): string {
  return `${source} – ${target}`;
}
