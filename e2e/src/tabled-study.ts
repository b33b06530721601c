import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./process.ts";
import type { TestServer } from "./server.ts";

export interface TabledVisit {
  /** The manifest's columns. */
  cells: Record<string, string | number>;
  regional?: ArrayLike<number>;
  /** Row-major, with one column per region. */
  files?: Partial<Record<"timeseries_file" | "fc_file", ArrayLike<number>>>;
}

const tsv = (rows: (string | number)[][]): string =>
  rows.map((row) => `${row.map((cell) => (Number.isNaN(cell) ? "n/a" : cell)).join("\t")}\n`).join("");

/** Imports simulated visits on an atlas of the regions R1, R2, …, in networks of ten: N1, N2, … */
export async function importTabled(
  server: TestServer,
  study: string,
  regionCount: number,
  visits: TabledVisit[],
): Promise<void> {
  const folder = temporaryFolder();
  const write = (name: string, rows: (string | number)[][]): string => {
    writeFileSync(join(folder, name), tsv(rows));
    return name;
  };
  const labels = Array.from({ length: regionCount }, (_, region) => `R${region + 1}`);
  const rows = visits.map(({ cells, regional, files = {} }, visit) => {
    const named = Object.entries(files).map(([column, values]) => {
      const all = Array.from(values);
      const lines = Array.from({ length: all.length / regionCount }, (_, row) =>
        all.slice(row * regionCount, (row + 1) * regionCount),
      );
      return [column, write(`${column}-${visit}.tsv`, lines)];
    });
    const values = regional ? labels.map((label, region) => [label, regional[region]]) : [];
    return { ...cells, ...Object.fromEntries([...named, ...values]) };
  });
  const columns = Object.keys(rows[0]);
  write("participants.tsv", [columns, ...rows.map((row) => columns.map((column) => row[column]))]);
  write("atlas.tsv", [
    ["label", "network"],
    ...labels.map((label, region) => [label, `N${Math.floor(region / 10) + 1}`]),
  ]);
  const atlas = join(folder, "atlas.tsv");
  await server.json(
    "import",
    join(folder, "participants.tsv"),
    "--study",
    study,
    "--atlas",
    atlas,
    "--set",
    "simulated=true",
  );
}
