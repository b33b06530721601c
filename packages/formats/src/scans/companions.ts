import { readText } from "../arrays/delimited.ts";
import { readPlainNumbers } from "../arrays/plain-numbers.ts";
import type { Point, RegionOrder } from "../atlases/atlas.ts";
import { readRegionRows } from "../atlases/user-table.ts";
import { FormatError, inFile } from "../errors.ts";
import { type FileTree, readFile } from "../import/files.ts";
import type { Settings } from "../import/settings.ts";
import { readSheet, tableBelow } from "../tables/table.ts";
import { readJson } from "../text/json.ts";
import type { Companions } from "./scan.ts";

/** What the files beside a scan say of it. */
export interface Context {
  order?: RegionOrder;
  waytotal?: ArrayLike<number>;
  censored?: boolean[];
  motion?: number;
  frames?: number;
  repetitionTime?: number;
}

async function readOrder(bytes: Uint8Array, { sheet, decimal }: Settings): Promise<RegionOrder> {
  const plain = readPlainNumbers(bytes);
  if (plain?.shape[1] === 3 && !plain.labels?.some(Boolean)) {
    // Printed back, so that a float32 gives the digits that the file had.
    const at = (index: number): number => Math.round(plain.values[index] * 1e4) / 1e4;
    return {
      points: Array.from(
        { length: plain.shape[0] },
        (_, row): Point => [at(3 * row), at(3 * row + 1), at(3 * row + 2)],
      ),
    };
  }
  const rows = await readRegionRows(bytes, { sheet, decimal });
  const [labels, points] = [rows.map((row) => row.label), rows.map((row) => row.point)];
  return {
    labels: labels.every((label) => label !== undefined) ? labels : undefined,
    points: points.every((point) => point !== undefined) ? points : undefined,
  };
}

/** The first of the named columns that the table has, with NaN for missing. */
async function columnReader(bytes: Uint8Array): Promise<(...names: string[]) => number[] | undefined> {
  const table = tableBelow("", await readSheet(bytes, { decimal: "point" }), 0);
  return (...names) => {
    const column = names.map((name) => table.columns.indexOf(name)).find((at) => at >= 0);
    return column === undefined
      ? undefined
      : table.rows.map(({ cells }) => table.readNumber(cells[column]) ?? Number.NaN);
  };
}

async function readOutliers(bytes: Uint8Array): Promise<Context> {
  // Here, unlike in the motion file, this column is a flag.
  const flags = (await columnReader(bytes))("framewise_displacement");
  if (!flags?.every((flag) => flag === 0 || flag === 1)) {
    throw new FormatError("it has no column framewise_displacement of zeros and ones.");
  }
  return { censored: flags.map(Boolean), frames: flags.filter((flag) => flag === 0).length };
}

async function readMotion(bytes: Uint8Array): Promise<Context> {
  const column = await columnReader(bytes);
  const steps =
    column("framewise_displacement_filtered", "framewise_displacement")?.filter(Number.isFinite) ?? [];
  return steps.length > 0 ? { motion: steps.reduce((sum, step) => sum + step) / steps.length } : {};
}

async function readQuality(bytes: Uint8Array): Promise<Context> {
  const column = await columnReader(bytes);
  const given = { motion: column("mean_fd", "meanFD")?.[0], frames: column("num_retained_volumes")?.[0] };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => Number.isFinite(value)));
}

async function readSidecar(bytes: Uint8Array): Promise<Context> {
  const time = Number((await readJson(bytes)).RepetitionTime);
  return time > 0 ? { repetitionTime: time } : {};
}

export async function readCompanions(
  tree: FileTree,
  companions: Companions,
  settings: Settings,
): Promise<Context> {
  // Later readers overrule earlier ones. The quality file has unfiltered motion, and joined runs have none.
  const readers: [string | undefined, (bytes: Uint8Array) => Promise<Context>][] = [
    [companions.regions, async (bytes) => ({ order: await readOrder(bytes, settings) })],
    [companions.waytotal, async (bytes) => ({ waytotal: readText(bytes, {}).arrays[0].values })],
    [companions.sidecar, readSidecar],
    [companions.quality, readQuality],
    [companions.motion, readMotion],
    [companions.outliers, readOutliers],
  ];
  const context: Context = {};
  for (const [file, read] of readers) {
    if (file) Object.assign(context, await inFile(file, async () => read(await readFile(tree, file))));
  }
  return context;
}
