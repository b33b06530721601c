import { type TsvCell, tsvText } from "@commissure/formats/writers/tsv";
import { print } from "graphql";
import type { Source } from "../api/loaded.tsx";
import type { Sheet } from "./panels.ts";

export type DataRow = Record<string, TsvCell | undefined>;

/** What a figure on the page can be taken away as. */
export interface FigureExports {
  title: string;
  caption: string;
  individual: boolean;
  sheet(): Sheet;
  rows(): readonly DataRow[];
  source: Source | null;
}

export const figureOf = new WeakMap<Element, FigureExports>();

/** The figures on the page now, in its order. */
export function shownFigures(): FigureExports[] {
  return [...document.querySelectorAll(".figure-panels")].flatMap((panels) => figureOf.get(panels) ?? []);
}

export function rowsToTsv(rows: readonly DataRow[]): string {
  const header = new Set<string>();
  for (const row of rows) for (const name in row) header.add(name);
  const names = [...header];
  return tsvText(
    names,
    rows.map((row) => names.map((name) => row[name] ?? null)),
  );
}

/** The query, led by its variables as a comment. */
export function queryText({ query, variables }: Source): string {
  return `# Variables: ${JSON.stringify(variables)}\n${print(query)}\n`;
}
