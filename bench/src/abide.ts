import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readArrays } from "@commissure/formats/arrays/formats";
import { readSheet } from "@commissure/formats/tables/table";

export const ABIDE_REGIONS = 116;

export interface AbidePerson {
  age: number;
  male: boolean;
  site: string;
  motion: number;
  /** Frames × regions. */
  series: Float32Array;
}

/** Reads a folder with ABIDE Preprocessed's phenotype table and its DPARSF time series on the AAL atlas. */
export async function readAbide(folder: string): Promise<AbidePerson[]> {
  const table = await readSheet(await readFile(join(folder, "Phenotypic_V1_0b_preprocessed1.csv")), {});
  const [names, ...records] = table.rows.map((row) => row.cells);
  const people: AbidePerson[] = [];
  for (const record of records) {
    const row = Object.fromEntries(names.map((name, at) => [name, record[at]]));
    const path = join(folder, "Outputs/dparsf/filt_global/rois_aal", `${row.FILE_ID}_rois_aal.1D`);
    if (!existsSync(path)) continue;
    const [{ values }] = (await readArrays(await readFile(path))).arrays;
    people.push({
      age: Number(row.AGE_AT_SCAN),
      male: row.SEX === "1",
      site: row.SITE_ID,
      motion: Number(row.func_mean_fd),
      series: Float32Array.from(values),
    });
  }
  return people;
}
